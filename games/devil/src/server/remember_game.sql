-- ?1 the game's date, ?2 the session, ?3 its deaths so far, ?4 whether it is cleared, ?5 the report's name
INSERT INTO devil_games (date, session_id, deaths, cleared)
SELECT ?1, ?2, ?3, ?4 FROM devil_days WHERE date = ?1 AND latest = ?5
ON CONFLICT DO UPDATE SET deaths = max(deaths, ?3), cleared = ?4 WHERE ?3 > deaths OR ?4 > cleared
