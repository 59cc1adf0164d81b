package library

import (
	"context"
	"database/sql/driver"
	"encoding/json"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"modernc.org/sqlite"
)

// An Order is a way to sort entries.
type Order int

// The orders. Ties are broken by the collection's order if one collection is searched, and otherwise by putting
// the most recently changed first.
const (
	// DefaultOrder sorts only by that tie-break. Outside a collection, it also puts collections' unplayed
	// puzzles last.
	DefaultOrder Order = iota
	ByDate
	ByTitle
	BySize
	ByGrade
	ByProgress
)

var orderTerms = map[Order]string{
	DefaultOrder: "",
	ByDate:       "changed DESC,",
	ByTitle:      nameSQL + " COLLATE NOCASE,",
	BySize:       "height * width, height,",
	ByGrade:      "nullif(instr('easy medium hard expert', grade), 0) NULLS LAST,",
	ByProgress:   "instr('started new lost solved', status), 1.0 * done / total DESC,",
}

// A Query selects visible entries. The zero Query selects all those that have not been deleted.
type Query struct {
	// Text holds the words to search for. Each must be the start of a word in the entry's name, kind, size,
	// grade, status, date or collection. An entry also matches if Text is exactly its own Text, such as a
	// pasted game ID.
	Text       string
	Kinds      []KindID     // nil for any
	Collection CollectionID // 0 for any
	Deleted    bool
	Unsolved   bool // there is something left to play
	Unfinished bool // and the player has begun
	Ungraded   bool // the grade has yet to be worked out
	Order      Order
}

// hasWord is an SQL condition for one word of a search. It is true if a keyword of the entry starts with the
// first argument, or a word in the name of one of its collections starts with the second. Each argument must
// begin with a space, which is what makes it match only at the start of a word.
const hasWord = `instr(concat_ws(' ', keywords, ` + outcomeSQL + `, iif(status = 'solved', NULL, 'unsolved'), grade), ?)
	OR id IN (SELECT document FROM members
		WHERE collection IN (SELECT id FROM collections WHERE instr(collection_keywords(name), ?)))`

// init gives SQL a function that splits a collection's name into keywords. SQLite's own functions cannot do
// that, since they fold the case of ASCII only and know nothing of punctuation.
func init() {
	keywords := func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
		name, _ := args[0].(string)
		return keywordsOf(name + " " + strings.ReplaceAll(name, "-", " ")), nil
	}
	sqlite.MustRegisterDeterministicScalarFunction("collection_keywords", 1, keywords)
}

// maxSearchWords limits a search, so that pasting a page of text cannot make a query too large for SQLite.
const maxSearchWords = 20

// searchWords splits a text into lower-case words. Sizes and dates stay whole, and × becomes x. The text is
// normalised to NFC, because macOS stores a letter and its accent separately in file names.
func searchWords(text string) []string {
	text = strings.ReplaceAll(strings.ToLower(norm.NFC.String(text)), "×", "x")
	return strings.FieldsFunc(text, func(r rune) bool {
		return r == '_' || r != '-' && (unicode.IsSpace(r) || unicode.IsPunct(r))
	})
}

// keywordsOf returns the words of a text, each after a space, so that a search can match their starts.
func keywordsOf(text string) string { return " " + strings.Join(searchWords(text), " ") }

// wordCondition returns the condition for one word of a search, with its arguments.
func wordCondition(word string) (condition string, args []any) {
	condition = hasWord
	args = []any{" " + word, " " + word}
	if startsNicknameWord(word) { // making every entry's nickname is slow, so do it only if one could match
		condition += " OR instr(' ' || lower(" + nameSQL + "), ?)"
		args = append(args, " "+word)
	}
	if word == "today" {
		condition += " OR instr(keywords, ?)"
		args = append(args, " "+time.Now().Format(time.DateOnly))
	}
	return condition, args
}

// Search returns the IDs of the entries that a query selects, in order. Fetch the entries themselves with
// [Library.Entries], as they are needed: the list may be long.
func (l *Library) Search(ctx context.Context, q Query) ([]ID, error) {
	query, args := q.sql()
	return get(ctx, l, func(tx *transaction) ([]ID, error) { return queryAll(tx, scanValue[ID], query, args...) })
}

// sql returns the query as SQL. Whatever the user typed goes in the arguments, and never in the SQL itself.
func (q Query) sql() (query string, args []any) {
	var conditions []string
	where := func(condition string, values ...any) {
		conditions = append(conditions, condition)
		args = append(args, values...)
	}
	tables := "documents"
	lastTerm := "changed DESC"
	where("listed AND deleted = ?", q.Deleted)

	if q.Collection != 0 {
		tables = "members JOIN documents ON id = document"
		lastTerm = "number"
		where("collection = ?", q.Collection)
	}
	if len(q.Kinds) > 0 {
		where("kind IN (SELECT value FROM json_each(?))", kindList(q.Kinds))
	}
	if q.Unsolved {
		where("status IN (?, ?)", New, Started)
	}
	if q.Unfinished {
		where("status = ? AND started", Started)
	}
	if q.Ungraded {
		where("grade IS NULL")
	}
	if q.Collection == 0 && q.Order == DefaultOrder {
		lastTerm = "status = 'new' AND id IN (SELECT document FROM members), " + lastTerm
	}
	words := searchWords(strings.ReplaceAll(strings.ToLower(q.Text), "not started", string(New)))
	ownText := digest(strings.TrimSpace(q.Text))
	for _, word := range words[:min(len(words), maxSearchWords)] {
		condition, values := wordCondition(word)
		where("("+condition+" OR digest = ?)", append(values, ownText)...)
	}

	query = "SELECT id FROM " + tables + " WHERE " + strings.Join(conditions, " AND ")
	return query + " ORDER BY " + orderTerms[q.Order] + lastTerm, args
}

// kindList returns a JSON array for SQLite's json_each, since a parameter cannot be a list.
func kindList(kinds []KindID) string {
	list, _ := json.Marshal(kinds) // strings can always be written
	return string(list)
}
