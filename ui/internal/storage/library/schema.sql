-- A document is a game, a card, a deck, or the work of a tab. See docs/formats.md.
CREATE TABLE documents (
    id          INTEGER PRIMARY KEY,
    revision    INTEGER NOT NULL,           -- counts saves, so that one window can tell that another has saved
    cursor      INTEGER NOT NULL,           -- the last step that has not been undone
    kind        TEXT NOT NULL,
    listed      INTEGER NOT NULL,
    deleted     INTEGER NOT NULL DEFAULT 0,
    draft       INTEGER NOT NULL,
    changed     INTEGER NOT NULL,           -- Unix time in microseconds
    title       TEXT NOT NULL,
    height      INTEGER NOT NULL,
    width       INTEGER NOT NULL,
    grade       TEXT,                       -- NULL until it has been worked out
    status      TEXT NOT NULL,
    done        INTEGER NOT NULL,
    total       INTEGER NOT NULL,
    started     INTEGER NOT NULL,
    seconds     INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    revealed    INTEGER NOT NULL,
    spoiled     INTEGER NOT NULL,
    win_seconds INTEGER,
    win_hints   INTEGER,
    keywords    TEXT NOT NULL,
    digest      BLOB NOT NULL,              -- of text
    -- The long columns come last, so that a search does not have to read past them.
    text        TEXT NOT NULL,
    checkpoint  TEXT NOT NULL
) STRICT;

CREATE INDEX documents_by_digest ON documents (digest);

CREATE TABLE steps (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    step     TEXT NOT NULL,                 -- JSON: a state or a move
    PRIMARY KEY (document, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE collections (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL,
    digest BLOB NOT NULL UNIQUE,            -- of its members' texts, so that a file opened twice is one collection
    opened INTEGER NOT NULL
) STRICT;

CREATE TABLE members (
    collection INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    document   INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    PRIMARY KEY (collection, document)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_document ON members (document);

-- How each window was left: its size, and each tab's switches and trail.
CREATE TABLE sections (
    window  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    section TEXT NOT NULL,                  -- JSON
    PRIMARY KEY (window, name)
) STRICT, WITHOUT ROWID;

-- The files of format version 1 that have been brought in.
CREATE TABLE imports (
    name TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
