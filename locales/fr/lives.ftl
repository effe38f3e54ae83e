### In a game with lives, these replace the messages with the same id.

base-by-pile = Juste compter
base-count = Compter les vies gagnées
base-stop-tracking-sent = On compte juste les vies cette manche
base-own-captured = Notre { $card } n’a plus de vies
base-own-captured-any = On a perdu une vie décisive
base-hint-word-lost = Préviens le meneur : votre { $card } n’a plus de vies.
base-hint-word-taken = Préviens le meneur : vous avez la dernière vie de leur { $card }.
base-hint-word-all-lost =
    Préviens le meneur : vos { $card_kind ->
        [card] { $card_plural }
       *[other] cartes { $card }
    } n’ont plus de vies.
base-hint-word-all-taken =
    Préviens le meneur : vous avez toutes les vies de leurs { $card_kind ->
        [card] { $card_plural }
       *[other] cartes { $card }
    }.
base-hint-word-maybe-all-taken =
    Si vous avez toutes les vies de leurs { $card_kind ->
        [card] { $card_plural }
       *[other] cartes { $card }
    }, préviens le meneur.
base-hint-finished =
    { $cardless ->
        [yes] La partie est finie.
       *[no] La partie est finie. Ramasse les cartes et les vies.
    }
base-hint-count-settled = Les vies gagnées par ton équipe ont été comptées.
base-hint-pile-set-up = Donne à chaque enfant une carte et ses vies.
base-hint-pile = Quand un enfant te rapporte une vie gagnée, note-la ici.
base-hint-counting = La manche est finie. Compte les vies gagnées et envoie ton décompte.
base-hint-untracked = Ces vies ont pu changer. Le décompte tranchera.
base-hint-no-names = Il n’y a pas encore de noms, mais tu peux juste compter les vies.
base-hint-running =
    { $cardless ->
        [yes] Quand un enfant te dit qu’il a perdu une vie, appuie sur son nom.
       *[no] Quand un enfant a donné une vie, appuie sur son nom.
    }
base-hint-only-pile-scores = Note chaque vie gagnée. Elles seules font ton score en direct.
base-seen-lost = Selon un arbitre, ce joueur ({ $card }) a perdu une vie
base-mode-lost = Vie perdue
base-was-captured = Retirer une vie ({ $card })
base-came-in-without = A perdu une vie
base-lost-only = A perdu une vie
base-loses = { $player } perd une vie
base-captured-question = Votre { $card } a perdu sa dernière vie ?
base-captured-scores = L’équipe qui a gagné cette vie marque les points.
base-captured-confirm = Oui, sa dernière vie
base-pile-size =
    { $cards ->
        [one] { $cards } vie gagnée
       *[other] { $cards } vies gagnées
    }
base-hand-in-question = Vous avez gagné la dernière vie de leur { $card } ?
base-hand-in-last-question = C’est la dernière vie de leur dernière carte { $card } ?
base-hand-in = Ajouter une vie gagnée
base-hand-in-title = Quelle carte est indiquée sur la vie ?
base-hand-in-sent = Vie gagnée : { $card }
topic-aim-tag =
    { $cardless ->
        [yes] Touche les joueurs d’une autre équipe. Chaque duel gagné leur coûte une vie et te rapporte des points.
       *[no] Touche les joueurs d’une autre équipe et gagne leurs vies pour marquer.
    }
topic-aim-all-alike = Chaque vie gagnée vaut { points-amount }.
topic-tagging-carry = Chacun a une carte secrète et des petits jetons : ce sont ses vies.
topic-tagging-hand-over = Celui qui a la carte la plus faible donne une vie.
topic-base = Tes vies
topic-base-lost =
    { $cardless ->
        [yes] Duel perdu ? Tu perds une vie : dis-le à ton chef. Continue tant qu’il te reste des vies.
       *[no] Duel perdu ? Garde ta carte et continue tant qu’il te reste des vies.
    }
topic-base-captured = Rapporte à ton chef les vies que tu gagnes. Elles ne servent qu’à marquer.
topic-base-empty = Tu n’as plus de vies ? Attends au camp la fin de la manche.
topic-after-hand-in = Rends ta carte et tes vies. Donne à part celles que tu as gagnées.
topic-aim-prizes =
    { $wins ->
        [yes] Prends la dernière vie de leur { $cards } pour gagner la manche.
       *[no] Prendre la dernière vie de leur { $cards } met fin à la manche.
    }
topic-aim-every =
    Prendre toutes les vies de leurs { $card_kind ->
        [card] { $card_plural }
       *[other] cartes { $card }
    } { $wins ->
        [yes] fait gagner la manche.
       *[no] met fin à la manche.
    }
topic-aim-so-many =
    { $wins ->
        [yes] La première équipe qui prend toutes les vies de { $count } cartes « { $card } » gagne la manche.
       *[no] La manche s’arrête quand une équipe a pris toutes les vies de { $count } cartes « { $card } ».
    }
topic-tie-both-lose =
    { $exchange ->
        [yes] Égalité ? Les deux perdent : chacun donne une vie à l’autre.
       *[no] Égalité ? Chacun perd une vie.
    }
card-ends-round = Si tu perds sa dernière vie, la manche s’arrête.
card-wins-round = Si tu perds sa dernière vie, la manche est perdue.
card-every-one =
    Si vos { $card_kind ->
        [card] { $card_plural }
       *[other] cartes { $card }
    } n’ont plus de vies, { $wins ->
        [yes] la manche est perdue.
       *[no] la manche s’arrête.
    }
count-title =
    Vies gagnées par l’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    }
count-from-estimate = Ces nombres ne sont qu’une estimation. Vérifie-les avec les vies rapportées.
count-from-pile = Ces vies ont été notées. Compare-les avec les jetons.
count-from-nothing = Ajoute chaque vie gagnée.
count-any-card = Vie
count-other-card = Autre vie
count-deck-limit = Il n’y en a que { $most } à gagner
count-check =
    { $cards ->
        [one] Total : { $cards } vie
       *[other] Total : { $cards } vies
    }
count-missing = Il manque une vie notée par un animateur ({ $cards }).
count-lacks-title = Il manque une vie dans ce décompte ({ $cards })
count-empty-title =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } n’a vraiment gagné aucune vie ?
slide-haul =
    { $team_kind ->
        [colour] Vies gagnées par les { $team_plural }
       *[other] Vies gagnées par { $team }
    }
award-finisher-deed = A pris une vie à la carte { $card } à la manche { $round }
award-upset-deed =
    A battu { $taken_kind ->
        [card] { $taken_definite }
       *[other] la carte { $taken }
    } avec { $own_kind ->
        [card] { $own_definite }
       *[other] la carte { $own }
    }
award-points-deed = A gagné pour { points-amount } de vies
award-survivor-deed =
    { $rounds ->
        [one] A gardé toutes ses vies { $rounds } manche entière
       *[other] A gardé toutes ses vies { $rounds } manches entières
    }
haul-summary =
    { $cards ->
        [one] { $cards } vie
       *[other] { $cards } vies
    }{ $flags ->
        [0] {""}
        [1] {" "}et le drapeau
       *[other] {" "}et { trace-flags }
    }, { points-amount }
verdict-takes = { $winner } bat { $loser }
referee-then-one-loses =
    { $team_kind ->
        [colour] Joueur des { $team_plural }
       *[other] Joueur « { $team } »
    }, { $cardless ->
        [yes] tu perds une vie. Dis-le à ton chef.
       *[no] garde ta carte et donne une vie.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Vous perdez chacun une vie. Dites-le à vos chefs.
       *[no] Vous perdez tous les deux : chacun donne une vie à l’autre.
    }
referee-why-ask-card =
    { $why ->
        [phone] Tu es hors ligne
        [base]
            Le camp de l’équipe { $team_kind ->
                [colour] { $team_adjective }
               *[other] { $team }
            } est hors ligne
       *[pile]
            L’équipe { $team_kind ->
                [colour] { $team_adjective }
               *[other] { $team }
            } compte juste les vies
    }, alors demande à voir la carte.
report-lost = { $player } perd une vie (carte { $card })
report-lost-nothing = { $player } perd une vie
report-handed-in =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } rapporte une vie gagnée (carte { $card })
trace-unsorted =
    { $count ->
        [one] { $count } vie
       *[other] { $count } vies
    }
review-contradicted = Un arbitre a vu « { $tag } », mais le perdant avait encore cette vie ensuite : « { $swap } ».
review-cards-differ = Un arbitre a vu « { $tag } », mais le camp dit « { $base } ». C’est la vie notée par le camp qui compte.
review-captors-unknown =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } a perdu la dernière vie de la carte { $card }, ce qui met fin à la manche. Quelle équipe a gagné cette vie ?
review-count-needed =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } ne suit plus les joueurs : il faut compter les vies gagnées par l’équipe { $captors_kind ->
        [colour] { $captors_adjective }
       *[other] { $captors }
    }.
review-left-out-cards = Vies : { $counted } au décompte, { $reported } dans les saisies
scoreboard-bring-cards = Rapportez les vies gagnées
scoreboard-feed-players-card =
    { $known ->
        [yes] Une vie à { $player } ({ $card })
       *[no] Une vie à { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] Une vie ({ $card })
       *[no] Une vie
    }
scoreboard-feed-players-card-taken =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } prend une vie à { $known ->
        [yes] { $player } ({ $card })
       *[no] { $player }
    }
scoreboard-feed-card-taken =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } gagne { $known ->
        [yes] une vie ({ $card })
       *[no] une vie
    }
scoreboard-feed-takes = prend
scoreboard-race-card = Vie
scoreboard-haul =
    { $team_kind ->
        [colour]
            { $count ->
                [0] Les { $team_plural } n’ont gagné aucune vie
                [one] Les { $team_plural } ont gagné { $count } vie
               *[other] Les { $team_plural } ont gagné { $count } vies
            }
       *[other]
            { $count ->
                [0] { $team } : aucune vie gagnée
                [one] { $team } : { $count } vie gagnée
               *[other] { $team } : { $count } vies gagnées
            }
    }
headlines-captured =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } a pris la dernière vie de la carte { $card }
headlines-captured-every =
    L’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } a pris toutes les vies des { $card_kind ->
        [card] { $card_plural }
       *[other] cartes { $card }
    }
headlines-card-lost = Une carte qui met fin à la manche n’a plus de vies
headlines-estimate-key = ≈ indique une estimation : personne n’a compté ces vies.
job-captain-before =
    { $cardless ->
        [yes] Reste au camp de ton équipe et, avant la manche, montre à chaque enfant son grade secret sur ton téléphone.
       *[no] Reste au camp de ton équipe et, avant la manche, donne à chaque enfant une carte et ses vies.
    }
job-captain-during =
    { $play ->
        [cardless] Quand un enfant perd un duel, appuie sur son nom et note la vie perdue, et garde au camp ceux qui n’en ont plus.
       *[cards] Mets à part les vies que ton équipe gagne, et fais attendre au camp les enfants qui n’ont plus de vies.
    }
job-captain-after =
    { $play ->
        [cardless] Après le coup de sifflet final, rassemble ton équipe. Il n’y a rien à compter.
       *[cards] Après le coup de sifflet final, compte les vies gagnées et envoie ce décompte avec ton téléphone.
    }
job-by-pile-note = C’est le plus simple. Tu notes seulement les vies que ton équipe gagne.
job-by-name-note = Tu notes aussi chaque carte que tu donnes et chaque vie perdue, pour savoir qui est encore en jeu.
print-score-sheet-how = Note, par carte, les vies gagnées par chaque équipe. Pour saisir ces nombres plus tard, lance la manche, finis-la, puis entre le décompte de chaque équipe.
results-by-capture = Dernière vie
spreadsheet-cards-taken = Vies gagnées
spreadsheet-card-points = Points des vies
supply-decks =
    { $cards ->
        [one] { $teams } paquets de { $cards } carte, avec ses vies
       *[other] { $teams } paquets de { $cards } cartes, avec leurs vies
    }
refusal-cannot-tag =
    On ne peut toucher personne avec { $card_kind ->
        [card] { $card_definite }
       *[other] la carte { $card }
    }. Personne ne perd de vie.
refusal-never-swapped =
    On n’échange jamais { $card_kind ->
        [card] { $card_definite }
       *[other] la carte { $card }
    }. Si cette carte a perdu une vie, note-le.
refusal-no-card = Ce joueur n’a pas encore de carte, ou n’a plus de vies.
refusal-too-many-of-card = { $counted } vies de la carte { $card }, c’est trop : il n’y en a que { $most } à gagner. Recompte.
refusal-too-many-cards = Il n’y a pas autant de vies à gagner. Recompte.
refusal-ranks-needed = Ces vies n’ont pas toutes la même valeur. Compte-les selon la carte indiquée dessus.
step-count-hint =
    Compte les vies que l’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } a prises à ses adversaires.
step-confirm-race-hint = Le grand écran dévoile ensuite le résultat, vie par vie.
run-sheet-deal =
    { $cardless ->
        [yes] Chaque chef montre un grade secret à chaque enfant de son équipe.
       *[no] Chaque chef donne à chaque enfant de son équipe une carte secrète et les vies qui vont avec.
    }
run-sheet-count = Compte les vies gagnées par chaque équipe, ou accepte le décompte de son chef. Rends ensuite ses vies à chaque équipe.
frame-heard-next-round-advice = Compte d’abord les vies de cette manche. La suivante démarre avec les paquets complets et toutes les vies.
leader-count-missing =
    Les vies gagnées par l’équipe { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } n’ont pas été comptées, donc son score est une estimation.
leader-reopen-counts = Il faudra recompter les vies.
leader-task-reveal-note = Le grand écran le dévoile vie par vie.
screen-to-race = Montrer plutôt vie par vie
screen-race-saved = Le vainqueur est secret : les vies de cette manche seront retournées pendant le final.
screen-show-ranks = Afficher les cartes qui ont perdu une vie
remedy-one-loss = C’était une seule vie
remedy-two-losses = C’étaient deux vies
