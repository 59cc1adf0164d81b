package library

import (
	"context"
	"database/sql"
	"errors"
)

// A transaction wraps an [sql.Tx] with its context, and caches its prepared statements.
type transaction struct {
	ctx      context.Context //nolint:containedctx // it lasts for one call
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
}

var readOnly = &sql.TxOptions{ReadOnly: true}

// runTransaction calls do in a transaction, and has either committed or rolled back by the time it returns.
//
// That is why BeginTx is not given a context that can be cancelled. database/sql would roll back on another
// goroutine, and the program could exit before the rollback had finished.
func runTransaction(ctx context.Context, db *sql.DB, options *sql.TxOptions, do func(*transaction) error) error {
	tx, err := db.BeginTx(context.WithoutCancel(ctx), options)
	if err != nil {
		return err
	}
	if err := do(&transaction{ctx: ctx, tx: tx, prepared: map[string]*sql.Stmt{}}); err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return err
	}
	return tx.Commit()
}

func (t *transaction) prepare(query string) (*sql.Stmt, error) {
	if statement, found := t.prepared[query]; found {
		return statement, nil
	}
	statement, err := t.tx.PrepareContext(t.ctx, query)
	if err == nil {
		t.prepared[query] = statement
	}
	return statement, err
}

func (t *transaction) exec(query string, args ...any) error {
	statement, err := t.prepare(query)
	if err != nil {
		return err
	}
	_, err = statement.ExecContext(t.ctx, args...)
	return err
}

// A scanner is a row of a result.
type scanner interface {
	Scan(dest ...any) error
}

// A firstRow is like [sql.Row], but its Scan returns [ErrNotFound] if there is no row.
type firstRow struct {
	row *sql.Row
	err error
}

func (t *transaction) queryRow(query string, args ...any) firstRow {
	statement, err := t.prepare(query)
	if err != nil {
		return firstRow{err: err}
	}
	return firstRow{row: statement.QueryRowContext(t.ctx, args...)}
}

func (r firstRow) Scan(dest ...any) error {
	if r.err != nil {
		return r.err
	}
	err := r.row.Scan(dest...)
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// eachRow calls use for each row of a query's result, and stops at the first error.
func (t *transaction) eachRow(query string, args []any, use func(scanner) error) error {
	rows, err := t.tx.QueryContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := use(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// queryAll runs a query, and returns the result of calling scan on each row.
func queryAll[T any](t *transaction, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	var all []T
	err := t.eachRow(query, args, func(row scanner) error {
		one, err := scan(row)
		all = append(all, one)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// scanValue reads a row of one column.
func scanValue[T any](row scanner) (T, error) {
	var value T
	err := row.Scan(&value)
	return value, err
}

// get runs a transaction that only reads, and returns its result.
func get[T any](ctx context.Context, l *Library, read func(*transaction) (T, error)) (T, error) {
	var result T
	err := l.read(ctx, func(tx *transaction) error {
		var err error
		result, err = read(tx)
		return err
	})
	return result, err
}
