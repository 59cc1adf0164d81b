package library

// This file puts the records that are salvaged from a damaged file back into their tables. A record does not
// say which table it came from. Its table is recognised by the types of its values, which works because no two
// of the library's tables have the same column types.

import (
	"database/sql/driver"
	"os"
	"slices"
	"strings"

	"puzzlebench/ui/internal/storage/salvage"
)

// A tableShape is what the records of a table look like.
type tableShape struct {
	hasRowID bool
	columns  []columnShape // in the order of a record
	insert   string        // the SQL that inserts a record's values
}

type columnShape struct {
	name     string
	dataType string // as a STRICT table declares it
	notNull  bool
	isRowID  bool // the column is the row ID, so a record holds NULL for it
}

// insertSalvaged adds the rows that survive in a damaged file. It also fills two temporary tables from the
// file's indexes: indexed_ids, which tells how many documents there were, and indexed_members.
func (t *transaction) insertSalvaged(damaged *os.File) error {
	info, err := damaged.Stat()
	if err != nil {
		return err
	}
	trees, err := scanValue[int](t.queryRow(`SELECT count(*) FROM sqlite_schema WHERE rootpage > 0`))
	if err != nil {
		return err
	}
	shapes, err := t.tableShapes()
	if err != nil {
		return err
	}
	const indexes = `CREATE TEMP TABLE indexed_ids (id INTEGER PRIMARY KEY);
		CREATE TEMP TABLE indexed_members (document, collection)`
	if err := t.exec(indexes); err != nil {
		return err
	}
	blob := columnShape{dataType: "BLOB", notNull: true}
	integer := columnShape{dataType: "INTEGER", notNull: true}
	shapes = append(shapes,
		tableShape{columns: []columnShape{blob, integer}, insert: `INSERT OR IGNORE INTO indexed_ids VALUES (?2)`},
		tableShape{columns: []columnShape{integer, integer}, insert: `INSERT INTO indexed_members VALUES (?, ?)`})

	return salvage.Read(damaged, info.Size(), trees, func(record salvage.Record) error {
		for _, shape := range shapes {
			if values, fits := shape.valuesOf(record); fits {
				return t.exec(shape.insert, values...)
			}
		}
		return nil
	})
}

func (t *transaction) tableShapes() ([]tableShape, error) {
	names, err := queryAll(t, scanValue[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	if err != nil {
		return nil, err
	}
	shapes := make([]tableShape, len(names))
	for i, name := range names {
		shapes[i], err = t.tableShape(name)
		if err != nil {
			return nil, err
		}
	}
	return shapes, nil
}

func (t *transaction) tableShape(table string) (tableShape, error) {
	hasRowID, err := scanValue[bool](t.queryRow(`SELECT NOT wr FROM pragma_table_list(?)`, table))
	if err != nil {
		return tableShape{}, err
	}
	// A table WITHOUT ROWID stores the columns of its primary key first.
	const query = `SELECT name, type, "notnull", ?2 AND pk FROM pragma_table_info(?1)
		ORDER BY iif(?2, 0, pk = 0), iif(?2, 0, pk), cid`
	scan := func(row scanner) (columnShape, error) {
		var c columnShape
		err := row.Scan(&c.name, &c.dataType, &c.notNull, &c.isRowID)
		return c, err
	}
	columns, err := queryAll(t, scan, query, table, hasRowID)

	var names []string
	for _, column := range columns {
		names = append(names, column.name)
	}
	placeholders := strings.Join(slices.Repeat([]string{"?"}, len(columns)), ", ")
	insert := "INSERT OR IGNORE INTO " + table + " (" + strings.Join(names, ", ") + ") VALUES (" + placeholders + ")"
	return tableShape{hasRowID: hasRowID, columns: columns, insert: insert}, err
}

// valuesOf returns the arguments of the shape's statement, if the record has this shape.
func (s tableShape) valuesOf(record salvage.Record) (values []any, fits bool) {
	if s.hasRowID != (record.RowID != nil) || len(record.Values) != len(s.columns) {
		return nil, false
	}
	for i, value := range record.Values {
		if s.columns[i].isRowID {
			value = *record.RowID
		}
		if !s.columns[i].holds(value) {
			return nil, false
		}
		values = append(values, value)
	}
	return values, true
}

func (c columnShape) holds(value driver.Value) bool {
	switch value.(type) {
	case int64:
		return c.dataType == "INTEGER"
	case float64:
		return c.dataType == "REAL"
	case string:
		return c.dataType == "TEXT"
	case []byte:
		return c.dataType == "BLOB"
	}
	return !c.notNull
}
