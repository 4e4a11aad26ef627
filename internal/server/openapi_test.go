package server

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/tabletope/tabletope/internal/api"
)

type description struct {
	Paths      map[string]map[string]any
	Components struct {
		Schemas map[string]struct {
			Required   []string
			Properties map[string]any
		}
	}
}

var described = sync.OnceValue(func() (d description) {
	if err := json.Unmarshal(openAPI, &d); err != nil {
		panic(err)
	}
	return d
})

var (
	compiling sync.Mutex
	compiler  = sync.OnceValue(func() *jsonschema.Compiler {
		c := jsonschema.NewCompiler()
		document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(openAPI))
		if err := c.AddResource("urn:openapi", document); err != nil {
			panic(err)
		}
		return c
	})
	pathID = regexp.MustCompile(`^/(matches|runs|classes)/[^/]+`)
)

func checkSchema(t *testing.T, pointer, text string) {
	t.Helper()
	compiling.Lock()
	schema, err := compiler().Compile("urn:openapi" + pointer)
	compiling.Unlock()
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		t.Errorf("%.200s does not fit %s: %v", text, pointer, err)
	}
}

func checkAnswer(t *testing.T, method, path string, r reply) {
	t.Helper()
	response := "#/components/responses/Failure"
	if r.status < 400 {
		path, _, _ = strings.Cut(path, "?")
		path = strings.ReplaceAll(pathID.ReplaceAllString(path, "/$1/%7Bid%7D"), "/", "~1")
		response = "#/paths/" + path + "/" + strings.ToLower(method) + "/responses/" + strconv.Itoa(r.status)
	}
	checkSchema(t, response+"/content/"+strings.ReplaceAll(r.header.Get("Content-Type"), "/", "~1")+"/schema", r.body)
}

func TestOpenAPIHasExactlyTheRoutes(t *testing.T) {
	var served, listed []string
	for _, r := range new(Server).routes() {
		served = append(served, strings.ToLower(r.method)+" "+r.path)
	}
	for path, operations := range described().Paths {
		for method := range operations {
			listed = append(listed, method+" "+path)
		}
	}
	slices.Sort(served)
	slices.Sort(listed)
	if !slices.Equal(served, listed) {
		t.Errorf("served %q\nlisted %q", served, listed)
	}
}

func TestOpenAPIHasExactlyTheFields(t *testing.T) {
	for _, value := range []any{
		api.SessionRequest{}, api.Session{}, api.Guest{}, api.Failure{}, api.Problem{}, api.CreateRequest{},
		api.TimeControl{}, api.Command{}, api.Snapshot{}, api.Player{}, api.Offer{}, api.Clock{}, api.Deadline{},
		api.Query{}, api.Page{}, api.Summary{}, api.ClientMessage{}, api.ServerMessage{},
		api.Season{}, api.Seasons{}, api.SeasonSummary{},
		api.ClassRequest{}, api.ClassCommand{}, api.Class{}, api.Pupil{}, api.ClassRound{}, api.ClassBoard{}, api.Classes{}, api.ClassSummary{},
		api.AccountStatus{}, api.Account{}, api.SignInRequest{}, api.SignIn{}, api.Suggestions{}, api.Suggestion{}, api.Posted{},
		api.RunRequest{}, api.RunReceipt{}, api.Placing{}, api.ScoreQuery{}, api.ScoreTable{}, api.ScoreRow{},
	} {
		goType := reflect.TypeOf(value)
		var all, required []string
		for field := range goType.Fields() {
			name, _, optional := strings.Cut(field.Tag.Get("json"), ",")
			if all = append(all, name); !optional {
				required = append(required, name)
			}
		}
		slices.Sort(all)
		schema := described().Components.Schemas[goType.Name()]
		if listed := slices.Sorted(maps.Keys(schema.Properties)); !slices.Equal(all, listed) || !slices.Equal(required, schema.Required) {
			t.Errorf("%v has %q and always %q; the schema has %q and always %q", goType, all, required, listed, schema.Required)
		}
	}
}

func TestManualGivesEveryCodeItsStatus(t *testing.T) {
	manual, err := os.ReadFile("../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	for status, codes := range codesByStatus {
		for _, code := range codes {
			if !regexp.MustCompile(`(?m)^\| ` + strconv.Itoa(status) + " \\|[^|]*`" + code + "`").Match(manual) {
				t.Errorf("docs/api.md does not give %s as %d", code, status)
			}
		}
	}
}
