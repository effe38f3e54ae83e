//! All that is known about a game. It cannot be serialised: clients get views, and the store gets entries.

use super::parts::{Corrections, Mode, Options, Player, RollCall, Roster, Screen, TextKey, TypedText, Usage};
use super::play::{Phase, Play, Round};
use super::receipts::Receipts;
use crate::catalogue::{Catalogue, colour_name, t};
use crate::rules::{ByTeam, Evening, Language, Moment, PlayerId, Rulebook, Team, Teams, Victor, Winner};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// Rises with each entry but a refusal.
    pub seq: u64,
    /// The time of the latest entry.
    pub latest: Moment,
    /// The `seq` at which the rulebook last changed.
    pub rulebook_seq: u64,
    /// The `seq` at which names were last erased, or 0.
    pub erased_seq: u64,
    pub play: Play,
    pub rounds_planned: u32,
    pub finished: bool,
    pub options: Options,
    pub language: Language,
    /// `None` if the leader was not asked.
    pub evening: Option<Evening>,
    pub roster: Roster,
    pub roll_call: RollCall,
    pub screen: Screen,
    pub receipts: Receipts,
    pub corrections: Corrections,
    pub words: TypedText,
    pub(super) history: Usage,
}

impl Game {
    /// The bytes of its log. The memory and the time that a game takes grow with this.
    pub fn size(&self) -> usize {
        self.history.total
    }

    /// The words of this game's language, and of its way of losing.
    pub fn text(&self) -> &'static Catalogue {
        let text = Catalogue::of(self.language);
        if self.round().is_some_and(|round| round.rules.has_lives()) { text.with_lives() } else { text }
    }

    pub fn teams(&self) -> Teams {
        self.roster.colours.teams()
    }

    pub fn mode(&self) -> Mode {
        match self.play {
            Play::Field(_) => Mode::Field,
            Play::Floor(_) => Mode::Floor,
        }
    }

    pub fn rules(&self) -> &Rulebook {
        self.play.rules()
    }

    /// The rounds on the field, oldest first. The floor game has none.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        let rounds = if let Play::Field(rounds) = &self.play { Some(rounds.all()) } else { None };
        rounds.into_iter().flatten()
    }

    /// The rounds on the field, and then those that have not been reached, up to the last that is keeping a report.
    pub fn rounds_with_reports(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.rounds().chain(if let Play::Field(rounds) = &self.play { &rounds.later[..] } else { &[] })
    }

    /// The current round on the field.
    pub fn round(&self) -> Option<&Round> {
        self.rounds().next_back()
    }

    pub fn played_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds().filter(|round| round.standing().is_played)
    }

    pub fn round_numbered(&self, number: u32) -> Option<&Round> {
        self.rounds().rfind(|round| round.number == number)
    }

    pub fn phase(&self) -> Phase {
        if self.finished { Phase::Finished } else { self.play.phase() }
    }

    pub fn totals(&self) -> ByTeam<i64> {
        self.teams().by_team(|team| self.rounds().map(|round| round.points()[team]).sum())
    }

    /// The totals as they stood after a round. An adjustment for a round that has not started counts at once.
    pub fn totals_after(&self, number: u32) -> ByTeam<i64> {
        let counted = || self.rounds().filter(|round| round.number <= number || round.clock().started.is_none());
        self.teams().by_team(|team| counted().map(|round| round.points()[team]).sum())
    }

    pub fn rounds_won(&self) -> ByTeam<usize> {
        let standings = self.play.standings();
        self.teams().by_team(|team| standings.iter().filter(|round| round.winner == Some(Victor::Team(team))).count())
    }

    /// The numbers by which the game is won.
    pub fn deciding_scores(&self) -> ByTeam<i64> {
        match (&self.play, self.rules().winner) {
            (Play::Field(_), Winner::Points) => self.totals(),
            (Play::Field(_), Winner::RoundsWon) | (Play::Floor(_), _) => self.rounds_won().map(|won| *won as i64),
        }
    }

    /// `None` until the game is finished.
    pub fn winner(&self) -> Option<Victor> {
        self.finished.then(|| self.deciding_scores().ahead())
    }

    /// Whether a team's score in a round may still change with a look at its cards. With no cards, the tags are the score.
    pub fn is_estimate(&self, round: &Round, team: Team) -> bool {
        !self.options.cardless && round.is_uncounted(team)
    }

    pub fn estimates(&self, round: &Round) -> ByTeam<bool> {
        self.teams().by_team(|team| self.is_estimate(round, team))
    }

    /// Whether each team's total up to and including a round has an estimate in it.
    pub fn estimated_totals(&self, last_round: u32) -> ByTeam<bool> {
        self.teams().by_team(|team| self.uncounted_rounds(team).first().is_some_and(|first| *first <= last_round))
    }

    /// Whether a look at the cards may change who wins a round. A count can also take away an outright win.
    pub fn is_winner_estimated(&self, round: &Round) -> bool {
        self.estimates(round).any()
    }

    /// The numbers of the rounds whose points in a team's total are an estimate.
    pub fn uncounted_rounds(&self, team: Team) -> Vec<u32> {
        self.rounds().filter(|round| self.is_estimate(round, team)).map(|round| round.number).collect()
    }

    /// Whether the game has a winner who depends on a round that nobody counted.
    pub fn has_estimated_winner(&self) -> bool {
        self.finished && self.rounds().any(|round| self.is_winner_estimated(round))
    }

    pub fn typed_text(&self, key: TextKey) -> Option<&str> {
        self.words.get(&key.name()).map(String::as_str)
    }

    /// This and the other names are what was typed, or else what stands in for it.
    pub fn name(&self) -> String {
        self.typed_text(TextKey::Game).map_or_else(|| t!(self.text(), "product-name"), str::to_owned)
    }

    pub fn colour_name(&self, team: Team) -> String {
        colour_name(self.text(), self.roster.colours[team])
    }

    pub fn team_name(&self, team: Team) -> String {
        self.team_name_in(self.text(), team)
    }

    pub fn team_name_in(&self, text: &Catalogue, team: Team) -> String {
        self.typed_text(TextKey::Team(team)).map_or_else(|| colour_name(text, self.roster.colours[team]), str::to_owned)
    }

    pub fn player_name(&self, id: &PlayerId) -> String {
        let by_number = || {
            t!(self.text(), "report-player-numbered", number = self.roster.get(id).map_or(0, |player| player.number))
        };
        self.typed_text(TextKey::Player(id)).map_or_else(by_number, str::to_owned)
    }

    /// Those whom another game can take. A player whose name was erased is nobody that the leader could pick out.
    pub fn named_players(&self) -> impl Iterator<Item = &Player> + Clone {
        self.roster.listed().filter(|player| self.typed_text(TextKey::Player(&player.id)).is_some())
    }
}
