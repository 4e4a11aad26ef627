package classroom

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom/pairing"
	"github.com/tabletope/tabletope/internal/match"
)

// FuzzCommands reads each two bytes as a type of command and a guest or pupil.
func FuzzCommands(f *testing.F) {
	types := []string{api.Join, api.Start, api.Seat, api.End, api.Award, api.Remove, api.Lock, api.Unlock, api.Close, api.Erase, "dance"}
	for seed := range game.SplitMix64(20) {
		commands := make([]byte, 200)
		for i := range commands {
			commands[i] = byte(seed.Below(8)) // which never closes the class
		}
		f.Add(commands)
	}
	f.Fuzz(func(t *testing.T, commands []byte) {
		class := Class{State: State{Teacher: "teacher"}, Winners: map[string]game.Seat{}, Whereabouts: map[string]Whereabouts{}}
		matches := 0
		world := match.World{NewID: func() string { matches++; return strconv.Itoa(matches) }}
		for ; len(commands) >= 2; commands = commands[2:] {
			guest, command := class.Teacher, api.ClassCommand{Type: types[int(commands[0])%len(types)], Pupil: int(commands[1])}
			if command.Type == api.Join {
				guest = strconv.Itoa(command.Pupil)
				class.Whereabouts[guest] = Whereabouts{Present: true}
			}
			obey(t, &class, world, guest, command)
			checkRounds(t, &class)
		}
	})
}

// obey does for a command what a node would.
func obey(t *testing.T, class *Class, world match.World, guest string, command api.ClassCommand) {
	before, _ := json.Marshal(class)
	step, err := class.Command(world, match.Guest{ID: guest, Name: "Ada"}, command)
	if after, _ := json.Marshal(class); string(after) != string(before) {
		t.Fatalf("%+v changed the class that it was given", command)
	}
	switch {
	case err != nil:
	case len(step.Stops) == 0:
		class.State = step.After
	default:
		for _, stop := range step.Stops {
			if _, over := class.Winners[stop.Match]; over {
				t.Fatalf("%+v stops a game that is over, and so would never end", command)
			}
			class.Winners[stop.Match] = game.Seat(len(class.Winners)%3) + game.NoSeat
		}
		obey(t, class, world, guest, command)
	}
}

func checkRounds(t *testing.T, class *Class) {
	for i, round := range class.Rounds {
		seated := map[int]bool{}
		for _, board := range round.Boards {
			_, over := class.Winners[board.Match]
			for _, number := range board.Seats {
				switch {
				case number == pairing.Computer:
				case seated[number]:
					t.Fatalf("pupil %d has two games in round %d", number, i+1)
				case !over && (i < len(class.Rounds)-1 || class.Closed || class.Pupil(number).Number == 0):
					t.Fatalf("pupil %d's game of round %d was left unfinished", number, i+1)
				}
				seated[number] = true
			}
		}
	}
	names := map[string]bool{}
	for _, row := range class.View(class.Teacher).Pupils {
		if names[row.Name] || row.Wins+row.Draws+row.Losses > len(class.Rounds) {
			t.Fatalf("after %d rounds the standings have %+v", len(class.Rounds), row)
		}
		names[row.Name] = true
	}
}
