//! Start, guess, resume and report, for every game of six guesses at a secret.
//!
//! Nothing here calls the runtime. A [`GuessingGame`] supplies its puzzles, and the time is a value.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use platform::{Error, Result, keys::KeyRing, random::random_id};
use rules::{Calendar, Day, MAX_GUESSES, PuzzleNumber, Round, Secret, Status, Timestamp};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use crate::{
    token::{Audience, Claims, Opening, Token},
    wire::{GuessBody, StartBody, Today, TokenBody, View, parse_body, wrong_body},
};

/// A result is taken until this long after its game expired.
pub const REPORT_GRACE_MINUTES: i32 = 60;
/// In a [`Puzzle::bank_version`], parts what supplied the puzzle from what names its latest correction.
pub const CORRECTION_MARK: char = '.';

pub struct Puzzle<S, Detail = ()> {
    pub number: PuzzleNumber,
    pub date: Day,
    /// Names what supplied the puzzle. A token for a puzzle that has been replaced or corrected holds another.
    pub bank_version: String,
    /// All that a browser may know before its game is over.
    pub public: Box<RawValue>,
    pub secret: S,
    pub detail: Detail,
}

pub type PuzzleOf<G> = Puzzle<<G as GuessingGame>::Secret, <G as GuessingGame>::Detail>;
pub type GuessOf<G> = <<G as GuessingGame>::Secret as Secret>::Guess;

#[expect(async_fn_in_trait, reason = "a Worker has one thread, so no caller needs Send")]
pub trait GuessingGame {
    type Secret: Copy + Secret<Guess: Serialize + DeserializeOwned>;
    /// What else the game keeps with a puzzle.
    type Detail;
    /// A guess as the request holds it.
    type Typed: DeserializeOwned;

    fn audience(&self) -> Audience;

    /// The puzzle of a day that has begun, or [`Error::NoPuzzle`].
    async fn puzzle(&self, date: Day) -> Result<Rc<PuzzleOf<Self>>>;

    /// The same puzzle, as it stood at `time` or later. Only a game that keeps copies of changing puzzles differs.
    async fn puzzle_since(&self, date: Day, _time: Timestamp) -> Result<Rc<PuzzleOf<Self>>> {
        self.puzzle(date).await
    }

    fn read_guess(puzzle: &PuzzleOf<Self>, typed: Self::Typed) -> Result<GuessOf<Self>>;

    /// How a guess was judged, as the player is told it.
    fn show(feedback: &<Self::Secret as Secret>::Feedback) -> impl Serialize;

    /// The fields that the guesses so far have earned.
    fn revealed(_puzzle: &PuzzleOf<Self>, _round: &Round<Self::Secret>) -> impl Serialize {}

    /// By how many percent a first guess was off, in a game that scores that.
    fn first_miss(_puzzle: &PuzzleOf<Self>, _round: &Round<Self::Secret>) -> Option<i32> {
        None
    }

    /// The fields that only a finished game has, its answer among them.
    fn ending(&self, puzzle: &PuzzleOf<Self>, round: &Round<Self::Secret>) -> impl Serialize;

    /// Adds a finished game to its day's totals, and gives them. `None` leaves it for the player to report.
    async fn count(&self, _finish: Finish) -> Option<Stats> {
        None
    }
}

/// The finished games of one day.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub game_date: Day,
    pub played: u32,
    pub won: u32,
    pub distribution: [u32; MAX_GUESSES],
    /// How many first guesses were off by up to each percentage, either way.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub first_guesses: Vec<(u32, u32)>,
}

/// A finished game, as the day's totals count it.
#[derive(Debug, PartialEq)]
pub struct Finish {
    pub date: Day,
    pub bank_version: String,
    pub session_id: String,
    /// `None` for a loss.
    pub won_in: Option<usize>,
    pub first_miss: Option<i32>,
}

/// One game, as one request finds it. Each move takes a request's body and gives the answer's JSON.
pub struct Moves<'a, G> {
    pub game: G,
    pub keys: &'a KeyRing,
    pub calendar: &'a Calendar,
    pub now: Timestamp,
}

struct Session<'a, G: GuessingGame> {
    token: Token<'a, GuessOf<G>>,
    puzzle: Rc<PuzzleOf<G>>,
    round: Round<G::Secret>,
}

impl<G: GuessingGame> Session<'_, G> {
    fn finish(&self) -> Option<Finish> {
        let won_in = match self.round.status() {
            Status::Playing => return None,
            Status::Won => Some(self.round.guesses().len()),
            Status::Lost => None,
        };
        let Claims { game_date, bank_version, session_id, .. } = self.token.claims();
        Some(Finish {
            date: *game_date,
            bank_version: bank_version.clone(),
            session_id: session_id.clone(),
            won_in,
            first_miss: G::first_miss(&self.puzzle, &self.round),
        })
    }
}

impl<'a, G: GuessingGame> Moves<'a, G> {
    pub async fn today(&self) -> Result<Vec<u8>> {
        let puzzle = self.game.puzzle(self.calendar.day_at(self.now)).await?;
        let today =
            Today { puzzle: &puzzle.public, now: self.now, next_rollover_at: self.calendar.next_rollover(self.now) };
        Ok(serde_json::to_vec(&today)?)
    }

    pub async fn start_today(&self, body: &[u8]) -> Result<Vec<u8>> {
        self.view(&self.open_today(parse_body::<StartBody>(body)?.game_date).await?, None)
    }

    pub async fn start(&self, date: Day, expires_at: Timestamp) -> Result<Vec<u8>> {
        self.view(&self.open(date, expires_at).await?, None)
    }

    pub async fn guess(&self, body: &[u8]) -> Result<Vec<u8>> {
        let GuessBody { token, game_date, guess, report }: GuessBody<G::Typed> = parse_body(body)?;
        let mut session = match (&token, game_date) {
            (Some(token), None) => self.restore(token, 0).await?,
            (None, Some(date)) => Box::pin(self.open_today(Some(date))).await?,
            _ => return Err(wrong_body()),
        };
        let guess = G::read_guess(&session.puzzle, guess)?;
        session.round.play(guess)?;
        session.token.push(guess);
        // A guess that starts its game starts another when it is sent again, so it must count for nothing.
        let stats = match (report && token.is_some()).then(|| session.finish()).flatten() {
            Some(finish) => Box::pin(self.game.count(finish)).await,
            None => None,
        };
        self.view(&session, stats)
    }

    pub async fn resume(&self, body: &[u8]) -> Result<Vec<u8>> {
        self.view(&self.restore(&parse_body::<TokenBody>(body)?.token, 0).await?, None)
    }

    pub async fn finish(&self, body: &[u8]) -> Result<Finish> {
        let session = self.restore(&parse_body::<TokenBody>(body)?.token, REPORT_GRACE_MINUTES).await?;
        session.finish().ok_or(Error::GameNotFinished)
    }

    /// `shown` is the day that the player takes for today.
    async fn open_today(&self, shown: Option<Day>) -> Result<Session<'a, G>> {
        let today = self.calendar.day_at(self.now);
        if shown.is_some_and(|shown| shown != today) {
            return Err(Error::GameExpired);
        }
        self.open(today, self.calendar.closes_at(today)).await
    }

    async fn open(&self, date: Day, expires_at: Timestamp) -> Result<Session<'a, G>> {
        let puzzle = self.game.puzzle(date).await?;
        let opening = Opening {
            bank_version: puzzle.bank_version.clone(),
            session_id: random_id()?,
            puzzle_id: puzzle.number,
            game_date: date,
            started_at: self.now,
            expires_at,
        };
        let token = Token::open(self.keys, self.game.audience(), opening)?;
        Ok(Session { token, round: Round::new(puzzle.secret), puzzle })
    }

    async fn restore(&self, token: &str, grace_minutes: i32) -> Result<Session<'a, G>> {
        let token = Token::verify(self.keys, token, self.game.audience(), self.now, grace_minutes)?;
        let puzzle = self.puzzle_of(token.claims()).await?;
        let round = Round::replay(puzzle.secret, token.guesses()).map_err(|_| Error::InvalidToken)?;
        Ok(Session { token, puzzle, round })
    }

    /// The puzzle that a game was begun on, if it still stands.
    async fn puzzle_of(&self, claims: &Claims<GuessOf<G>>) -> Result<Rc<PuzzleOf<G>>> {
        let stands =
            |puzzle: &PuzzleOf<G>| puzzle.bank_version == claims.bank_version && puzzle.number == claims.puzzle_id;
        match self.game.puzzle(claims.game_date).await {
            Ok(puzzle) if stands(&puzzle) => return Ok(puzzle),
            Ok(_) | Err(Error::NoPuzzle) => {}
            Err(error) => return Err(error),
        }
        // A copy that is older than the game cannot say that its puzzle is gone.
        let puzzle = Box::pin(self.game.puzzle_since(claims.game_date, claims.started_at)).await?;
        let [supplier, claimed] =
            [&puzzle.bank_version, &claims.bank_version].map(|version| version.split(CORRECTION_MARK).next());
        match stands(&puzzle) {
            true => Ok(puzzle),
            false if supplier == claimed && puzzle.number == claims.puzzle_id => Err(Error::Corrected),
            false => Err(Error::NoPuzzle),
        }
    }

    fn view(&self, Session { token, puzzle, round }: &Session<G>, stats: Option<Stats>) -> Result<Vec<u8>> {
        let view = View {
            token: token.sign()?,
            puzzle: &puzzle.public,
            status: round.status(),
            revision: round.guesses().len(),
            remaining_guesses: round.remaining(),
            expires_at: token.claims().expires_at,
            guesses: &round.feedback().iter().map(G::show).collect::<Vec<_>>(),
            stats,
            revealed: G::revealed(puzzle, round),
            ending: round.answer().map(|_| self.game.ending(puzzle, round)),
        };
        let mut json = Vec::with_capacity(2048);
        serde_json::to_writer(&mut json, &view)?;
        Ok(json)
    }
}
