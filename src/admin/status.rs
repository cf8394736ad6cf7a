use protocol::Status;

use crate::{
    bank::Site,
    error::Result,
    platform::{App, db::sql},
    token::Key,
};

const PHOTO_LOOKAHEAD_DAYS: i32 = 30;

pub async fn status(app: &App) -> Result<Status> {
    let (db, site, today) = (app.db()?, Site::load(app).await?, app.now.day());
    let missing_photos = "SELECT date, source, photo_error AS error FROM puzzles
                          WHERE date BETWEEN ?1 AND ?2 AND photo IS NULL ORDER BY date";
    let jobs = "SELECT job, ran_at AS ranAt, outcome, failures FROM jobs";
    let players = "SELECT game, date, played, (SELECT sum(value) FROM json_each(distribution)) AS won
                   FROM totals WHERE date > ?1 AND played ORDER BY date, game";
    let keys = app.settings.keys();
    let playable = site.runs.playable();
    Ok(Status {
        now: app.now,
        first_puzzle_date: site.schedule(app)?.first_day(),
        has_real_bank: site.first_date.is_some(),
        key_ids: keys.iter().flat_map(|ring| ring.keys()).map(Key::id).map(String::from).collect(),
        problems: [keys.err(), site.check_first_date(app).err()].iter().flatten().map(|error| error.cause()).collect(),
        days_left: playable.streak_from(today),
        last_day: playable.last(),
        missing_photos: db.read(sql(missing_photos, (today, today.plus(PHOTO_LOOKAHEAD_DAYS)))?).await?.all()?,
        jobs: db.read(sql(jobs, ())?).await?.all()?,
        players: db.read(sql(players, (today.plus(-7),))?).await?.all()?,
        bank_version: site.bank_version,
    })
}
