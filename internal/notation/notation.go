// Package notation writes moves as players of chess and shogi do, and reads them back.
package notation
