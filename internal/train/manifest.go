package train

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// ManifestFile is the manifest's name, in the folder of the files that it lists.
const ManifestFile = "manifest.json"

const (
	manifestFormat   = "tabletope-weights/1"
	maxManifestBytes = 1 << 20
)

// Manifest says where fitted weights came from. Each kind of them has a list.
type Manifest struct {
	Format      string            `json:"format"`
	Policies    []Entry           `json:"policies"`
	Evaluations []EvaluationEntry `json:"evaluations,omitempty"`
}

// Entry is the provenance of one policy. docs/policies.md explains its fields.
type Entry struct {
	File         string       `json:"file"`
	Bytes        int          `json:"bytes"`
	SHA256       string       `json:"sha256"`
	Game         string       `json:"game"`
	Surface      string       `json:"surface"`
	Options      game.Options `json:"options,omitempty"`
	RulesVersion string       `json:"rulesVersion"`
	Features     int          `json:"features"`
	History      string       `json:"history"`
	MaxActions   int          `json:"maxActions"`
	Teacher      string       `json:"teacher"`
	Labels       string       `json:"labels"`
	Seed         uint64       `json:"seed"`
	Command      string       `json:"command"`
	Positions    int          `json:"positions"`
	HeldOut      Agreement    `json:"heldOut"`
	Fixtures     []Fixture    `json:"fixtures"`
}

// EvaluationEntry is the provenance of the corrections to an evaluation on one surface.
type EvaluationEntry struct {
	File         string         `json:"file"`
	Bytes        int            `json:"bytes"`
	SHA256       string         `json:"sha256"`
	Game         string         `json:"game"`
	Surface      string         `json:"surface"`
	Options      game.Options   `json:"options,omitempty"`
	RulesVersion string         `json:"rulesVersion"`
	Weights      int            `json:"weights"`
	Player       string         `json:"player"`
	Labels       string         `json:"labels"`
	Seed         uint64         `json:"seed"`
	Command      string         `json:"command"`
	Games        int            `json:"games"`
	Positions    int            `json:"positions"`
	HeldOut      Forecast       `json:"heldOut"`
	PieceValues  map[string]int `json:"pieceValues,omitempty"`
	Fixtures     []Reading      `json:"fixtures"`
}

// listed is an entry of either kind.
type listed interface{ name() string }

func (e Entry) name() string           { return e.File }
func (e EvaluationEntry) name() string { return e.File }

// ReadManifest reads a folder's manifest. A folder without one has an empty one.
func ReadManifest(folder fs.FS) (*Manifest, error) {
	text, err := readFile(folder, ManifestFile, maxManifestBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return &Manifest{Format: manifestFormat, Policies: []Entry{}}, nil
	}
	var m *Manifest
	if err == nil {
		m, err = parseManifest(text)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ManifestFile, err)
	}
	return m, nil
}

// parseManifest refuses what it does not know, which Save would otherwise drop.
func parseManifest(text []byte) (*Manifest, error) {
	var m Manifest
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&m); err != nil {
		return nil, fmt.Errorf("it is not a manifest of weights: %w", err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("there is text after its end")
	}
	if m.Format != manifestFormat {
		return nil, fmt.Errorf("its format is %.40q, not %q", m.Format, manifestFormat)
	}
	if err := cmp.Or(distinct(m.Policies), distinct(m.Evaluations)); err != nil {
		return nil, err
	}
	return &m, nil
}

func distinct[E listed](list []E) error {
	for i, e := range list {
		if index(list, e.name()) != i {
			return fmt.Errorf("it lists %.40q twice", e.name())
		}
	}
	return nil
}

func index[E listed](list []E, file string) int {
	return slices.IndexFunc(list, func(e E) bool { return e.name() == file })
}

// Has reports whether a folder has a file, or its manifest says that it should.
func (m *Manifest) Has(folder fs.FS, file string) bool {
	_, err := fs.Stat(folder, file)
	return err == nil || index(m.Policies, file) >= 0 || index(m.Evaluations, file) >= 0
}

// Save writes a policy into a folder, and its entry into the manifest there, in place of any of the same name.
func Save(folder string, file []byte, e Entry) error {
	return save(folder, e.File, file, func(m *Manifest) { m.Policies = with(m.Policies, e) })
}

// Save does for corrections what [Save] does for a policy.
func (f Fit) Save(folder string) error {
	return save(folder, f.Entry.File, f.File, func(m *Manifest) { m.Evaluations = with(m.Evaluations, f.Entry) })
}

func with[E listed](list []E, e E) []E {
	list = append(slices.DeleteFunc(list, func(old E) bool { return old.name() == e.name() }), e)
	slices.SortFunc(list, func(a, b E) int { return strings.Compare(a.name(), b.name()) })
	return list
}

func save(folder, name string, file []byte, enter func(*Manifest)) error {
	m, err := ReadManifest(os.DirFS(folder))
	if err != nil {
		return err
	}
	enter(m)
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	if err := replace(filepath.Join(folder, name), file); err != nil {
		return err
	}
	return replace(filepath.Join(folder, ManifestFile), append(text, '\n'))
}

// replace leaves the old file whole if it cannot write the new one.
func replace(path string, content []byte) error {
	draft := path + ".new"
	if err := os.WriteFile(draft, content, 0o666); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func readFile(folder fs.FS, name string, most int64) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > most {
		return nil, fmt.Errorf("it must be a file of at most %d bytes", most)
	}
	return fs.ReadFile(folder, name)
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

func shortDigest(content []byte) string { return digest(content)[:16] }
