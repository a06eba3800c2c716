package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/internal/core/words"
	play "github.com/parlor-games/parlor/internal/play/session"
)

// ErrNoMember is the error for a member who does not exist.
var ErrNoMember = words.Refusal("club.not-found.member")

// Member is a person or a bot of the club.
type Member struct {
	// ID is also the member's as a visitor.
	ID   string
	Name string
	// Owner is the ID of the member whose bot this is.
	Owner     string
	Suspended bool
	Joined    time.Time
}

// IsBot reports whether the member is a program.
func (m Member) IsBot() bool { return play.IsBot(m.ID) }

// Visitor is the member at a table.
func (m Member) Visitor() play.Visitor { return play.Visitor{ID: m.ID, Name: m.Name} }

const memberColumns = `members.id, members.name, members.owner, members.suspended <> 0, members.joined_at`

// fields are what [memberColumns] are scanned into.
func (m *Member) fields() []any {
	return []any{&m.ID, &m.Name, &m.Owner, &m.Suspended, (*microTime)(&m.Joined)}
}

// microTime scans Unix microseconds.
type microTime time.Time

func (t *microTime) Scan(value any) error {
	var micros sql.NullInt64
	err := micros.Scan(value)
	*t = microTime(time.UnixMicro(micros.Int64).UTC())
	return err
}

func scanMember(row scanner) (member Member, err error) {
	if err = row.Scan(member.fields()...); errors.Is(err, sql.ErrNoRows) {
		err = ErrNoMember
	}
	return member, err
}

// stroked holds the letters whose accent Unicode does not take off.
var stroked = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ħ", "h", "ŧ", "t", "ı", "i", "’", "'")

// NameKey is the same for names that differ only by case, accents, width or spacing.
func NameKey(name string) string {
	bare := strings.Map(func(letter rune) rune {
		// Other combining marks, such as those of kana and Devanagari, make another letter.
		if letter >= 0x300 && letter <= 0x36f {
			return -1
		}
		return letter
	}, norm.NFKD.String(cases.Fold().String(norm.NFKD.String(words.Plain(name)))))
	return strings.Join(strings.Fields(stroked.Replace(bare)), " ")
}

// AddMember adds a person with the hash of a password, or a bot with an owner, and gives them an ID.
func (tx *Tx) AddMember(member Member, password string) (Member, error) {
	if member.ID = play.MemberPrefix + rand.Text(); member.Owner != "" {
		member.ID = play.BotPrefix + rand.Text()
	}
	added, err := tx.exec(`INSERT INTO members (id, name, name_key, password, owner, suspended, joined_at) VALUES ($1, $2, $3, $4, $5, 0, $6)
		ON CONFLICT (name_key) DO NOTHING`, member.ID, member.Name, NameKey(member.Name), password, member.Owner, member.Joined.UnixMicro())
	if err == nil && added == 0 {
		err = words.Refusal("club.conflict.name", "Name", member.Name)
	}
	return member, err
}

// Member loads a member, who may have been deleted, or fails with [ErrNoMember].
func (s *Store) Member(ctx context.Context, id string) (Member, error) {
	return scanMember(s.read(ctx).queryRow(`SELECT `+memberColumns+` FROM members WHERE id = $1`, id))
}

// Member loads a member, whom nobody else can change until the transaction ends.
func (tx *Tx) Member(id string) (Member, error) {
	return scanMember(tx.queryRow(`SELECT `+memberColumns+` FROM members WHERE id = $1`+tx.forUpdate(), id))
}

// MemberNamed finds a member whatever the case and the accents, or fails with [ErrNoMember].
func (s *Store) MemberNamed(ctx context.Context, name string) (Member, error) {
	return scanMember(s.read(ctx).queryRow(`SELECT `+memberColumns+` FROM members WHERE name_key = $1`, NameKey(name)))
}

// Members loads those of these members who exist, by their IDs.
func (s *Store) Members(ctx context.Context, ids ...string) (map[string]Member, error) {
	members := make(map[string]Member, len(ids))
	return members, s.read(ctx).eachAmong(func(row scanner) error {
		member, err := scanMember(row)
		members[member.ID] = member
		return err
	}, `SELECT `+memberColumns+` FROM members WHERE id IN `, ids)
}

// eachAmong is [session.each] for a query that ends in IN, however many values follow.
func (s session) eachAmong(visit func(scanner) error, query string, values []string) error {
	const valuesPerQuery = 500
	for chunk := range slices.Chunk(values, valuesPerQuery) {
		args := make([]any, len(chunk))
		for index, value := range chunk {
			args[index] = value
		}
		if err := s.each(visit, query+s.placeholders(len(args), len(args)), args...); err != nil {
			return err
		}
	}
	return nil
}

// FindMembers lists the members whose names hold a text, and counts all who do.
func (s *Store) FindMembers(ctx context.Context, text string, withSuspended bool, offset, limit int) ([]Member, int, error) {
	const matching = ` FROM members WHERE name_key LIKE $1 ESCAPE '!' AND (suspended = 0 OR $2)`
	pattern := "%" + strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(NameKey(text)) + "%"
	members, err := collect(s.read(ctx), scanMember, `SELECT `+memberColumns+matching+` ORDER BY name_key LIMIT $3 OFFSET $4`, pattern, withSuspended, limit, offset)
	total, uncounted := scanValue[int](s.read(ctx).queryRow(`SELECT count(*)`+matching, pattern, withSuspended))
	return members, total, cmp.Or(err, uncounted)
}

// Bot is a member's bot.
type Bot struct {
	Member
	HasToken bool
}

// Bots lists a member's bots.
func (s *Store) Bots(ctx context.Context, owner string) ([]Bot, error) {
	return s.read(ctx).bots(owner)
}

// Bots lists a member's bots.
func (tx *Tx) Bots(owner string) ([]Bot, error) { return tx.bots(owner) }

func (s session) bots(owner string) ([]Bot, error) {
	return collect(s, func(row scanner) (bot Bot, err error) {
		err = row.Scan(append(bot.fields(), &bot.HasToken)...)
		return bot, err
	}, `SELECT `+memberColumns+`, EXISTS (SELECT 1 FROM member_tokens WHERE member = members.id)
		FROM members WHERE owner = $1 AND name_key IS NOT NULL ORDER BY name_key`, owner)
}

// Suspend suspends a member with their bots, or lifts that. A bot that is suspended itself stays so.
func (tx *Tx) Suspend(id string, suspended bool) error {
	changed, err := collect(tx.session, scanValue[string], `UPDATE members
		SET suspended = CASE WHEN id = $1 THEN (suspended & 2) + $2 ELSE (suspended & 1) + 2 * $2 END
		WHERE (id = $1 OR owner = $1) AND name_key IS NOT NULL RETURNING id`, id, flag(suspended))
	for _, id := range changed {
		if err == nil && suspended {
			err = tx.dismiss(id)
		}
	}
	return err
}

// DeleteMember leaves nothing of a member but their ID. Their rooms and games are for [Tx.EditRooms] and [Tx.LeaveGames].
func (tx *Tx) DeleteMember(id string) error {
	if _, err := tx.exec(`UPDATE members SET name = '', name_key = NULL, password = '', suspended = 1, joined_at = 0 WHERE id = $1`, id); err != nil {
		return err
	}
	if err := tx.dismiss(id); err != nil {
		return err
	}
	return tx.forget(id)
}

// dismiss takes a member who is being suspended or deleted out of all that is still to come.
func (tx *Tx) dismiss(id string) error {
	if err := tx.execEach([]string{
		`DELETE FROM offers WHERE sender = $1 OR recipient = $1`,
		`DELETE FROM attendance WHERE member = $1`,
		`UPDATE studies SET shared = 0, revision = revision + 1 WHERE owner = $1 AND shared = 1`,
	}, id); err != nil {
		return err
	}
	if err := tx.leaveEvents(id); err != nil {
		return err
	}
	return tx.EndTokens(id, ForReset)
}

// forget deletes what concerns nobody but a member who is being deleted.
func (tx *Tx) forget(id string) error {
	if err := tx.forgetEntries(id); err != nil {
		return err
	}
	return tx.execEach([]string{
		`DELETE FROM member_tokens WHERE member = $1`,
		`DELETE FROM solved_puzzles WHERE solver = $1`,
		`DELETE FROM drill_cards WHERE owner = $1`,
		`DELETE FROM reviews WHERE visitor = $1`,
		`DELETE FROM imports WHERE visitor = $1`,
		`DELETE FROM studies WHERE owner = $1`,
		`DELETE FROM analyses WHERE owner = $1`,
		`DELETE FROM ratings WHERE member = $1`,
		`DELETE FROM rating_changes WHERE member = $1`,
	}, id)
}

// execEach runs statements that take the same arguments.
func (tx *Tx) execEach(statements []string, args ...any) error {
	for _, statement := range statements {
		if _, err := tx.exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}
