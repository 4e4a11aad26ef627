//go:build unix

package cli_test

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/tabletope/tabletope/docs"
)

const pythonExample = "../../examples/python/bot.py"

func needPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this test needs python3 on the PATH")
	}
}

func TestPythonExampleBeatsTheFirstRungOnEveryBoard(t *testing.T) {
	needPython(t)
	for _, options := range []string{"rule=diag --option build=one", "rule=wrap --option board=large", "board=four"} {
		words := "arena --game minpentai --games 2 --seed 1 --timeout 1m --json rival --option " + options
		_, stdout, stderr := tabletope(t.Context(), words, "--faults", t.TempDir(), "--", "python3", pythonExample)
		if result := decodeArena(t, stdout); result.Pairings[0].Wins != 2 {
			t.Errorf("%s: %s%s", options, stdout, stderr)
		}
	}
}

func TestManualForBotsStandsAlone(t *testing.T) {
	if !strings.Contains(docs.Bots, readFile(t, pythonExample)) {
		t.Error("its bot differs from", pythonExample)
	}
	if link := regexp.MustCompile(`\]\([^#].*?\)`).FindString(docs.Bots); link != "" {
		t.Errorf("it links to another page: %s", link)
	}
}

// The blocks run in order. One that prints a table's link is left running, and the link is LINK in the next.
func TestCommandsOfTheManualForBots(t *testing.T) {
	needPython(t)
	install(t)
	t.Setenv(arenaFlags, "--games 1 --nodes 100 --timeout 1m")
	site, link := serveSite(t), ""
	blocks := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(docs.Bots, -1)
	outputs := make([]string, len(blocks))
	var running sync.WaitGroup
	for i, block := range blocks {
		script := strings.NewReplacer("http://127.0.0.1:2568", site, "LINK", link).Replace(block[1])
		links := make(chan string, 1)
		running.Go(func() {
			defer close(links)
			outputs[i] = runScript(t, script, links)
		})
		link = <-links
	}
	running.Wait()
	all := strings.Join(outputs, "")
	for want, times := range map[string]int{
		"\nRank: ": 1, "95% interval": 7, "python3 bot.py v planner": 1, "Playing against Ada.": 1, "Playing against Bot.": 1,
		// The only faults are the one that is shown, and its repetition.
		"lost a game": 2, "lost a game (crash)": 2, "ZeroDivisionError": 2,
	} {
		if got := strings.Count(all, want); got != times {
			t.Errorf("%q was printed %d times, want %d", want, got, times)
		}
	}
	if t.Failed() {
		t.Log(all)
	}
}

func runScript(t *testing.T, script string, links chan<- string) string {
	shell := exec.CommandContext(t.Context(), "sh", "-ec", "exec 2>&1\n"+script)
	stdout, err := shell.StdoutPipe()
	if err == nil {
		err = shell.Start()
	}
	var output strings.Builder
	if err == nil {
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			if output.WriteString(lines.Text() + "\n"); strings.HasPrefix(lines.Text(), "http://") {
				links <- lines.Text()
			}
		}
		err = shell.Wait()
	}
	if err != nil {
		t.Errorf("%s: %v", script, err)
	}
	return output.String()
}
