-- This script completes the rows that have been salvaged from a damaged library. The newest sound backup,
-- or else an empty library, is attached as "backup". The temporary tables tell repair.go what was done.

-- A history ends at its first missing step, since a move means nothing without the position before it.
DELETE FROM main.steps WHERE (document, number) IN (
    SELECT document, number FROM (
        SELECT document, number, row_number() OVER (PARTITION BY document ORDER BY number) - 1 AS place
        FROM main.steps)
    WHERE number != place);

CREATE TEMP TABLE salvaged (id INTEGER PRIMARY KEY, revision, cursor);
INSERT INTO salvaged SELECT id, revision, cursor FROM main.documents;

-- Take a document's history from the backup if the salvaged entry or history is incomplete, and the backup's
-- history goes at least as far.
CREATE TEMP TABLE refilled (id INTEGER PRIMARY KEY, cursor, outdated);
INSERT INTO refilled
SELECT id, old_cursor, revision != old_revision FROM (
    SELECT old.id, old.revision AS old_revision, old.cursor AS old_cursor, salvaged.revision, salvaged.cursor,
        (SELECT count(*) FROM backup.steps WHERE document = old.id) AS old_steps,
        (SELECT count(*) FROM main.steps WHERE document = old.id) AS steps
    FROM backup.documents AS old LEFT JOIN salvaged USING (id))
WHERE revision IS NULL AND old_steps >= steps
    OR old_steps > steps AND (revision = old_revision OR steps <= cursor);

DELETE FROM main.steps WHERE document IN (SELECT id FROM refilled);
INSERT INTO main.steps SELECT * FROM backup.steps WHERE document IN (SELECT id FROM refilled);
UPDATE main.documents SET cursor = refilled.cursor FROM refilled WHERE refilled.id = documents.id;

-- In every other table, a salvaged row is newer than the backup's.
INSERT OR IGNORE INTO main.documents SELECT * FROM backup.documents;
INSERT OR IGNORE INTO main.collections SELECT * FROM backup.collections;
INSERT OR IGNORE INTO main.members SELECT * FROM backup.members;
INSERT OR IGNORE INTO main.sections SELECT * FROM backup.sections;
INSERT OR IGNORE INTO main.imports SELECT * FROM backup.imports;
INSERT OR IGNORE INTO main.results SELECT * FROM backup.results;
INSERT OR IGNORE INTO main.dailies SELECT * FROM backup.dailies;

-- Recover lost members of collections from their index. The index lacks their order, so sort them by date:
-- the puzzles of a file are given dates in the file's order, and keep them until they are played.
INSERT OR IGNORE INTO main.members
SELECT collection, document, row_number() OVER (PARTITION BY collection ORDER BY changed DESC) - 1
FROM indexed_members LEFT JOIN main.documents ON id = document;

-- A collection that has lost its name still has its members. It counts as never opened.
INSERT OR IGNORE INTO main.collections
SELECT collection, 'Recovered ' || collection, randomblob(16), 0 FROM main.members GROUP BY collection;

-- These histories end before the position that their entries describe. Cards and decks have no steps.
CREATE TEMP TABLE shortened (id INTEGER PRIMARY KEY, steps, played);
INSERT INTO shortened
SELECT id, steps, cursor > 0 OR status != 'new' FROM (
    SELECT id, cursor, status, (SELECT count(*) FROM main.steps WHERE document = id) AS steps
    FROM main.documents WHERE kind NOT IN ('card', 'deck'))
WHERE steps <= cursor;
UPDATE main.documents SET cursor = max(steps - 1, 0) FROM shortened WHERE shortened.id = documents.id;

-- These documents have an entry and no steps, or steps and no entry that describes them.
CREATE TEMP TABLE incomplete AS
SELECT id FROM shortened WHERE steps = 0
UNION
SELECT document FROM main.steps
WHERE number = 0 AND document NOT IN (SELECT id FROM salvaged) AND document NOT IN (SELECT id FROM refilled);
