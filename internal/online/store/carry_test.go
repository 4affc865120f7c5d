package store

import (
	"slices"
	"testing"
)

func TestEveryTableIsCarriedByMigrate(t *testing.T) {
	t.Parallel()
	ctx, file, shared := t.Context(), open(t, newFile(t)), open(t, newPostgres(t))
	plain, err := plainTables(ctx, file.db.(*sqlite))
	must(t, err)
	there, err := Column[string](ctx, shared, `SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema()`)
	must(t, err)
	for _, table := range there {
		if !slices.Contains(plain, table) && !slices.Contains(notPlain, table) {
			t.Errorf("%s is not in SQLite", table)
		}
	}
	for i, table := range plain {
		want, err := Column[string](ctx, file, `SELECT name FROM pragma_table_info($1) ORDER BY name`, table)
		must(t, err)
		columns, err := columnsOf(ctx, shared.db.(*postgres), table)
		must(t, err)
		if !slices.EqualFunc(columns, want, func(c column, name string) bool { return c.name == name }) {
			t.Errorf("%s has %v in PostgreSQL, and %v in SQLite", table, columns, want)
		}
		for _, c := range columns {
			if !slices.Contains([]string{"text", "bigint", "integer", "boolean", "bytea", "double precision"}, c.kind) {
				t.Errorf("%s.%s is a %s, which is not copied", table, c.name, c.kind)
			}
		}
		keys, err := Column[int](ctx, shared, `SELECT 1 FROM pg_index WHERE indrelid = to_regclass($1) AND indisprimary`, table)
		if must(t, err); len(keys) == 0 {
			t.Errorf("%s has no primary key, so a second run would copy it twice", table)
		}
		parents, err := Column[string](ctx, file, `SELECT "table" FROM pragma_foreign_key_list($1)`, table)
		must(t, err)
		for _, parent := range parents {
			if slices.Contains(plain[i:], parent) {
				t.Errorf("%s refers to %s, which is not copied before it", table, parent)
			}
		}
	}
}
