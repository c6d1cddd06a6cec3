-- Running totals, kept in each hand's transaction. The game '' is all games together.
CREATE TABLE tallies (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    played INTEGER NOT NULL,
    net INTEGER NOT NULL,
    season_played INTEGER NOT NULL,
    season_net INTEGER NOT NULL,
    counts TEXT NOT NULL,
    curve TEXT NOT NULL,
    PRIMARY KEY (server, game, user)
);

-- A tally as it stood when a quarter of an hour with a result in it began. Midnight in every time
-- zone begins a quarter, so a week's winnings are one subtraction, even after a change of zone.
CREATE TABLE tally_marks (
    server INTEGER NOT NULL,
    game TEXT NOT NULL,
    user INTEGER NOT NULL,
    at INTEGER NOT NULL,
    played INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (server, game, user, at)
) WITHOUT ROWID;

CREATE TRIGGER tally_marks_outlast_a_week AFTER INSERT ON tally_marks BEGIN
    DELETE FROM tally_marks
    WHERE server = NEW.server AND game = NEW.game AND user = NEW.user AND at < NEW.at - 8 * 86400;
END;

-- The tables of seasons that have ended. A board is a game's winnings, or 'bankroll'.
CREATE TABLE season_places (
    server INTEGER NOT NULL,
    season INTEGER NOT NULL,
    board TEXT NOT NULL,
    user INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (server, season, board, user)
) WITHOUT ROWID;

-- What an admin has asked of /club season, and has yet to confirm.
CREATE TABLE season_proposals (
    server INTEGER NOT NULL,
    admin INTEGER NOT NULL,
    ticket INTEGER NOT NULL,
    fresh INTEGER NOT NULL,
    reason TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (server, admin)
) WITHOUT ROWID;

-- Hands that finished before there were tallies are counted at start-up, from after this id.
INSERT INTO meta SELECT 'tallied to', '0' FROM hands WHERE status = 'finished' LIMIT 1
