package lab

// Figure is Measure.
func (a *VariantResults) Figure(name string) *Result { return a.Measure(name) }
