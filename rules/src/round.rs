//! Six guesses at a secret. Live play and the replay of a stored game run the same code.

use serde::Serialize;

pub const MAX_GUESSES: usize = 6;

/// Something to guess, such as a price.
pub trait Secret {
    type Guess: Copy + PartialEq;
    type Feedback: Copy;

    fn judge(&self, guess: Self::Guess) -> Self::Feedback;
    fn wins(feedback: &Self::Feedback) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("You already tried that. It did not cost a turn.")]
    Repeated,
    #[error("This game is already finished.")]
    Finished,
}

pub struct Round<S: Secret> {
    secret: S,
    guesses: Vec<S::Guess>,
    feedback: Vec<S::Feedback>,
}

impl<S: Secret> Round<S> {
    pub fn new(secret: S) -> Self {
        Self { secret, guesses: Vec::with_capacity(MAX_GUESSES), feedback: Vec::with_capacity(MAX_GUESSES) }
    }

    pub fn replay(secret: S, guesses: &[S::Guess]) -> Result<Self, PlayError> {
        let mut round = Self::new(secret);
        for &guess in guesses {
            round.play(guess)?;
        }
        Ok(round)
    }

    /// A refused guess leaves the round as it was.
    pub fn play(&mut self, guess: S::Guess) -> Result<S::Feedback, PlayError> {
        if self.status() != Status::Playing {
            return Err(PlayError::Finished);
        }
        if self.guesses.contains(&guess) {
            return Err(PlayError::Repeated);
        }
        let feedback = self.secret.judge(guess);
        self.guesses.push(guess);
        self.feedback.push(feedback);
        Ok(feedback)
    }

    pub fn status(&self) -> Status {
        match self.feedback.last() {
            Some(last) if S::wins(last) => Status::Won,
            _ if self.remaining() == 0 => Status::Lost,
            _ => Status::Playing,
        }
    }

    pub fn remaining(&self) -> usize {
        MAX_GUESSES - self.guesses.len()
    }

    pub fn guesses(&self) -> &[S::Guess] {
        &self.guesses
    }

    pub fn feedback(&self) -> &[S::Feedback] {
        &self.feedback
    }

    /// The secret, once the round is finished.
    pub fn answer(&self) -> Option<&S> {
        (self.status() != Status::Playing).then_some(&self.secret)
    }

    /// `3/6` for a win in three, and `X/6` otherwise.
    pub fn score(&self) -> String {
        match self.status() {
            Status::Won => format!("{}/{MAX_GUESSES}", self.guesses.len()),
            _ => format!("X/{MAX_GUESSES}"),
        }
    }
}
