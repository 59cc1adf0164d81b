package journal

// This file encodes and decodes a tab's section of a .puzzlebench file. A section is one JSON object, which
// holds the fields of the tab's settings and a history.

import (
	"encoding/json"
	"maps"
)

// historyField is the part of a section that is not settings.
type historyField[S State, M Move[S]] struct {
	History Record[S, M] `json:"history"`
}

// Present implements [FilePart].
func (j *Journal[S, M, X]) Present() SectionEncoder {
	return EncodeSection[S, M](j.Now(), j.owner.Settings(true))
}

// EncodeSection returns the encoder for a section that holds settings, and a history of just one state.
func EncodeSection[S State, M Move[S], X Settings](state S, settings X) SectionEncoder {
	return func() ([]byte, error) {
		section, err := fieldsOf(settings)
		if err != nil {
			return nil, err
		}
		historyFields, err := fieldsOf(historyField[S, M]{History: NewHistory[S, M](state).Record()})
		if err != nil {
			return nil, err
		}
		maps.Copy(section, historyFields)
		return json.Marshal(section)
	}
}

func fieldsOf[T any](value T) (map[string]json.RawMessage, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	err = json.Unmarshal(data, &fields)
	return fields, err
}

// Decode implements [FilePart].
func (j *Journal[S, M, X]) Decode(section json.RawMessage) (open func(), err error) {
	h, settings, err := DecodeSection[S, M](section, j.defaults)
	if err != nil {
		return nil, err
	}
	state := h.Now()
	return func() { j.owner.Opened(state, settings) }, nil
}

// DecodeSection reads and checks a section. Settings that it leaves out keep their defaults.
func DecodeSection[S State, M Move[S], X Settings](
	section json.RawMessage, defaults X,
) (*History[S, M], X, error) {
	settings := defaults
	if err := json.Unmarshal(section, &settings); err != nil {
		return nil, defaults, err
	}
	if err := settings.Validate(); err != nil {
		return nil, defaults, err
	}
	var saved historyField[S, M]
	if err := json.Unmarshal(section, &saved); err != nil {
		return nil, defaults, err
	}
	h, err := RestoreHistory(saved.History)
	return h, settings, err
}
