package game

// RealTime describes a game in which speed decides who moves.
type RealTime struct{}
