package topology

import (
	"errors"

	"github.com/tabletope/tabletope/internal/custom"
)

// Request is a custom board, as a person might type it.
type Request struct {
	Surface string `json:"surface"`
	Size    int    `json:"size"`
}

// Survey is all that the editor shows of a custom board. It has a Topology or a Fault.
type Survey struct {
	// Surface is the canonical name. It is empty, and there are no charts, if the pairs are at fault.
	Surface   string    `json:"surface"`
	Charts    int       `json:"charts"`
	Pairs     []Pair    `json:"pairs"`
	MaxCharts int       `json:"maxCharts"`
	MinSize   int       `json:"minSize"`
	MaxSize   int       `json:"maxSize"`
	Topology  *Topology `json:"topology,omitempty"`
	Cones     []Cone    `json:"cones"`
	Fault     *Fault    `json:"fault,omitempty"`
}

// Pair is a [custom.Pair].
type Pair struct {
	A        Place `json:"a"`
	B        Place `json:"b"`
	Mirrored bool  `json:"mirrored"`
}

// Place is an edge or a corner of a chart, by the direction in which it lies. Both count from 0.
type Place struct {
	Chart int `json:"chart"`
	Way   int `json:"way"`
}

// Cone is a cone point, with the corners of charts that meet in it.
type Cone struct {
	Degrees int     `json:"degrees"`
	Corners []Place `json:"corners"`
}

// Fault is a [custom.Fault].
type Fault struct {
	Code   string  `json:"code"`
	Edges  []Place `json:"edges"`
	Charts []int   `json:"charts"`
}

// SurveyOf reads, checks and classifies a custom board.
func SurveyOf(r Request) (Survey, error) {
	s := Survey{Pairs: []Pair{}, Cones: []Cone{}, MaxCharts: custom.MaxCharts, MinSize: custom.MinSize}
	err := s.fill(r)
	fault, ok := errors.AsType[*custom.Fault](err)
	if !ok {
		return s, err
	}
	s.Fault = &Fault{Code: fault.Code, Edges: []Place{}, Charts: append([]int{}, fault.Charts...)}
	for _, edge := range fault.Edges {
		s.Fault.Edges = append(s.Fault.Edges, placeOf(edge))
	}
	return s, nil
}

func (s *Survey) fill(r Request) error {
	gluing, err := custom.Parse(r.Surface)
	if err != nil {
		return err
	}
	s.Surface, s.Charts, s.MaxSize = gluing.String(), gluing.Charts, gluing.MaxSize()
	for _, p := range gluing.Pairs {
		s.Pairs = append(s.Pairs, Pair{placeOf(p.A), placeOf(p.B), p.Mirrored})
	}
	board, err := custom.NewBoard(s.Surface, r.Size)
	if err != nil {
		return err
	}
	s.Topology = new(classify(board))
	for _, cone := range board.Cones() {
		found := Cone{Degrees: 90 * len(cone.Corners)}
		for _, corner := range cone.Corners {
			_, y := board.XY(corner.Cell)
			found.Corners = append(found.Corners, Place{y / r.Size, int(corner.Dir)})
		}
		s.Cones = append(s.Cones, found)
	}
	return nil
}

func placeOf(e custom.Edge) Place { return Place{e.Chart, int(e.Side)} }
