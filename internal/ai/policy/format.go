package policy

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 100_000

// Extension ends the name of every policy's file.
const Extension = ".policy"

// A file is the magic, the version, the number of weights and the weights. Each number is two bytes, the low one first.
const (
	magic       = "TTPL"
	version     = 1
	headerBytes = len(magic) + 4
)

// FileName names the file of a game's policy on a surface.
func FileName(game, surface string) string { return game + "-" + surface + Extension }

// Bytes returns the policy's file.
func (p *Policy) Bytes() []byte {
	file := binary.LittleEndian.AppendUint16([]byte(magic), version)
	file = binary.LittleEndian.AppendUint16(file, uint16(len(p.Weights)))
	for _, weight := range p.Weights {
		file = binary.LittleEndian.AppendUint16(file, uint16(weight))
	}
	return file
}

// Parse reads exactly what [Policy.Bytes] writes.
func Parse(file []byte) (*Policy, error) {
	if len(file) > MaxBytes {
		return nil, fmt.Errorf("a policy has at most %d bytes", MaxBytes)
	}
	if len(file) < headerBytes || string(file[:len(magic)]) != magic {
		return nil, errors.New("it is not a policy")
	}
	number := func(i int) uint16 { return binary.LittleEndian.Uint16(file[len(magic)+2*i:]) }
	if number(0) != version {
		return nil, fmt.Errorf("its format is version %d, and this program reads version %d", number(0), version)
	}
	count := int(number(1))
	if count == 0 || len(file) != headerBytes+2*count {
		return nil, fmt.Errorf("it declares %d weights, and has %d bytes of them", count, len(file)-headerBytes)
	}
	p := &Policy{Weights: make([]int16, count)}
	for i := range p.Weights {
		p.Weights[i] = int16(number(2 + i))
	}
	return p, nil
}
