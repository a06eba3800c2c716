package store

import "database/sql"

var (
	ParseURL    = parseURL
	BackedUp    = backedUp
	NotBackedUp = notBackedUp
)

func (s *Store) DB() *sql.DB { return s.db }

func (tx *Tx) Exec(statement string) error {
	_, err := tx.exec(statement)
	return err
}

func CountOrphans(page []byte) int {
	found := orphans{}
	found.addPage(page)
	return len(found)
}

func (tx *Tx) TrimAnalyses(owner string, own, visitor, visitors int) error {
	return tx.trimAnalyses(owner, analysisBounds{own, visitor, visitors})
}
