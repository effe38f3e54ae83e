//! Who is on which team. Putting it up is the leader's consent to these names, whatever `show_names` says.

use serde::Serialize;
use utoipa::ToSchema;

use crate::game::{Game, Status, TextKey};
use crate::rules::ByTeam;

/// More could not be read from the back of a hall. Each team has an equal part of the slide.
const NAMES_A_SLIDE: usize = 120;

#[derive(Serialize, ToSchema)]
pub struct LineUp<'a> {
    /// This page's part of each team: its captains, and then the rest by name.
    members: ByTeam<Vec<Member<'a>>>,
    /// On all the pages together.
    sizes: ByTeam<usize>,
    /// Counted from 1.
    pub page: usize,
    pub pages: usize,
}

#[derive(Clone, Serialize, ToSchema)]
struct Member<'a> {
    name: &'a str,
    captain: bool,
}

impl<'a> LineUp<'a> {
    /// At least one. Those who are not here are left out, and so are those whose names were erased.
    pub fn pages(game: &'a Game) -> Vec<Self> {
        let teams = game.teams().by_team(|team| {
            let here = game.roster.on_site().filter(|player| player.team == team);
            let mut members: Vec<Member> = here
                .filter_map(|player| {
                    let name = game.typed_text(TextKey::Player(&player.id))?;
                    Some(Member { name, captain: player.status == Status::Captain })
                })
                .collect();
            members.sort_by_cached_key(|member| (!member.captain, member.name.to_lowercase()));
            members
        });
        let sizes = teams.map(Vec::len);
        let pages = sizes.values().copied().max().unwrap_or(0).div_ceil(NAMES_A_SLIDE / game.teams().count()).max(1);
        let page = |page: usize| {
            let members = game.teams().by_team(|team| {
                let [from, to] = [page - 1, page].map(|before| (sizes[team] * before).div_ceil(pages));
                teams[team][from..to].to_vec()
            });
            LineUp { members, sizes, page, pages }
        };
        (1..=pages).map(page).collect()
    }
}
