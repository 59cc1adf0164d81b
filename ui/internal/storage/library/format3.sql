-- These tables turn format 2 into format 3. A step of a game may now also have "at" and "undone": see docs/formats.md.

-- The first result of each puzzle. It outlasts the game, so that tidying the library does not end a streak.
CREATE TABLE results (
    kind    TEXT NOT NULL,
    digest  BLOB NOT NULL,                  -- of the puzzle's text
    day     TEXT NOT NULL,                  -- the local date, as 2026-12-31
    height  INTEGER NOT NULL,
    width   INTEGER NOT NULL,
    grade   TEXT,
    won     INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    hints   INTEGER NOT NULL,
    done    INTEGER NOT NULL,               -- for Codebreaker, the number of questions
    PRIMARY KEY (kind, digest)
) STRICT, WITHOUT ROWID;

-- The daily puzzles that have been opened, which a later generator must not change.
CREATE TABLE dailies (
    day  TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (day, kind)
) STRICT, WITHOUT ROWID;

-- Format 2 recorded no win for Codebreaker, and called a lost game started.
UPDATE documents SET win_seconds = 0, win_hints = hints WHERE kind = 'codebreaker' AND status = 'solved';
UPDATE documents SET status = 'lost' WHERE kind = 'codebreaker' AND status = 'started' AND revealed;

-- Format 2 did not record when a game ended, so the day of its last change stands in.
INSERT OR IGNORE INTO results
SELECT kind, digest, date(changed / 1000000, 'unixepoch', 'localtime'), height, width, grade,
    win_seconds IS NOT NULL, coalesce(win_seconds, 0), coalesce(win_hints, hints), done
FROM documents
WHERE listed AND NOT deleted AND NOT draft AND (win_seconds IS NOT NULL OR status = 'lost')
ORDER BY changed;

-- Format 2 knew a daily puzzle only by its title.
INSERT OR IGNORE INTO dailies
SELECT substr(title, length('Daily ') + 1), kind, text
FROM documents
WHERE listed AND NOT draft AND title GLOB 'Daily [0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]'
ORDER BY status = 'new', changed;
