package train

import "github.com/tabletope/tabletope/internal/ai/policy"

// Subjects lists the games that have policies.
func Subjects() []*policy.Subject {
	return []*policy.Subject{}
}
