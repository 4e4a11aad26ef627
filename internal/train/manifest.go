package train

import (
	"bytes"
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
	Format   string  `json:"format"`
	Policies []Entry `json:"policies"`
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

// ReadManifest reads a folder's manifest. A folder without one has an empty one.
func ReadManifest(folder fs.FS) (*Manifest, error) {
	text, err := readFile(folder, ManifestFile, maxManifestBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return &Manifest{Format: manifestFormat}, nil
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
	for i, e := range m.Policies {
		if m.index(e.File) != i {
			return nil, fmt.Errorf("it lists %.40q twice", e.File)
		}
	}
	return &m, nil
}

func (m *Manifest) index(file string) int {
	return slices.IndexFunc(m.Policies, func(e Entry) bool { return e.File == file })
}

// Save writes a policy into a folder, and its entry into the manifest there, in place of any of the same name.
func Save(folder string, file []byte, e Entry) error {
	m, err := ReadManifest(os.DirFS(folder))
	if err != nil {
		return err
	}
	m.Policies = append(slices.DeleteFunc(m.Policies, func(old Entry) bool { return old.File == e.File }), e)
	slices.SortFunc(m.Policies, func(a, b Entry) int { return strings.Compare(a.File, b.File) })
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	if err := replace(filepath.Join(folder, e.File), file); err != nil {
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
