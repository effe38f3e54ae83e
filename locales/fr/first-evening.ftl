evening-jobs-floor = Chaque équipe a besoin d’un chef, qui déplace ses pièces avec un téléphone.
evening-jobs-none = Aucun adulte ne t’aide, alors choisis dans chaque équipe un enfant plus âgé comme chef.
evening-jobs-few = Chaque animateur sera chef d’une équipe. Un grand peut l’être aussi, ou un adulte peut tenir deux camps.
evening-jobs-enough = Tes animateurs sont les chefs, un par équipe. Ils peuvent utiliser leur téléphone, ou seulement leur fiche imprimée.
evening-jobs-spare = Mets un animateur à la tête de chaque équipe. Les autres peuvent être arbitres.

ready-title = Avant la soirée
ready-other-time = Le reste du temps sert à expliquer et à compter.
ready-names = Ajouter les noms des enfants
ready-names-note = Colle une liste pour avoir des équipes équilibrées. Tu peux aussi jouer sans les noms.
ready-names-done =
    { $count ->
        [one] Il y a { $count } nom sur la liste.
       *[other] Il y a { $count } noms sur la liste.
    }
ready-boundary = Décrire les limites et les camps
ready-boundary-note = Ton texte apparaît sur une diapo et dans les règles imprimées.
ready-kit = Imprimer le kit
ready-kit-field = Il contient les cartes, les règles, la liste du matériel, ton déroulé et une fiche par animateur.
ready-kit-floor = Il contient les pièces, les règles et un plan pour tracer le plateau.
ready-helpers = Inviter tes animateurs
ready-at-the-hall = Quand tout le monde est là

step-teams = Afficher les équipes
step-teams-hint = Chaque enfant cherche son nom sur le grand écran.
step-explain = Expliquer le jeu
step-explain-hint = Quelques diapos et un quiz expliquent les règles en cinq minutes.
step-flags = J’ai vérifié les drapeaux
step-flags-hint =
    { $cardless ->
        [yes] D’abord, chacun reçoit son grade et chaque équipe cache son drapeau.
       *[no] D’abord, chacun reçoit sa carte et chaque équipe cache son drapeau.
    }
step-flags-sent = Les drapeaux sont cachés et vérifiés
step-start-hint = Quand chacun est dans son camp, appuie ici et siffle une fois.
step-racing-hint = Le grand écran est en train de dévoiler le résultat. Laisse-le finir.
step-late-card-hint = Cette manche a une nouvelle carte surprise. Explique-la avant le départ des équipes.
step-count-hint =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] Compte les prisonniers que l’équipe { $team_adjective } détient.
               *[other] Compte les prisonniers que l’équipe { $team } détient.
            }
       *[no]
            { $team_kind ->
                [colour] Compte les cartes que l’équipe { $team_adjective } a prises à ses adversaires.
               *[other] Compte les cartes que l’équipe { $team } a prises à ses adversaires.
            }
    }
step-confirm-race-hint = Le grand écran dévoile ensuite le résultat, carte par carte.
step-picture = Partager le résultat
step-picture-hint =
    { $names ->
        [yes] Cela crée une image pour les parents, avec les noms des enfants.
       *[no] Cela crée une image pour les parents, sans les noms des enfants.
    }

picture-points = Points
picture-round = Manche { $round } : { $points }

run-sheet-title = Le déroulé du meneur
run-sheet-after = Après
run-sheet-clock = Heure
run-sheet-what = Ce qui se passe
run-sheet-opening = Affiche les équipes et explique le jeu. Montre les limites du terrain et les camps.
run-sheet-round = La manche { $round } commence.
run-sheet-release =
    { $minutes ->
        [one]
            { $card_kind ->
                [card] À { $minutes } minute de la fin, siffle trois fois pour { $card_definite }.
               *[other] À { $minutes } minute de la fin, siffle trois fois pour la carte { $card }.
            }
       *[other]
            { $card_kind ->
                [card] À { $minutes } minutes de la fin, siffle trois fois pour { $card_definite }.
               *[other] À { $minutes } minutes de la fin, siffle trois fois pour la carte { $card }.
            }
    }
run-sheet-finale = Compte les enfants, lance le final et annonce le vainqueur.
run-sheet-end = La soirée est finie.
run-sheet-each-round = À chaque manche
run-sheet-deal =
    { $cardless ->
        [yes] Chaque chef montre un grade secret à chaque enfant de son équipe.
       *[no] Chaque chef donne à chaque enfant de son équipe une carte, à garder secrète.
    }
run-sheet-flags = Chaque équipe cache son drapeau, et un adulte vérifie qu’on peut le voir et l’atteindre.
run-sheet-start = Lance la manche sur ton téléphone, et siffle une fois.
run-sheet-stop = Siffle encore une fois quand ton téléphone annonce la fin de la manche.
run-sheet-count =
    { $jail ->
        [yes] Compte les prisonniers que chaque équipe détient, ou accepte le décompte de son chef.
       *[no] Compte les cartes prises par chaque équipe, ou accepte le décompte de son chef. Rends ensuite ses cartes à chaque équipe.
    }
run-sheet-result = Valide la manche. Le gros bouton de ton téléphone donne toujours l’étape suivante.
run-sheet-trouble = En cas de problème
run-sheet-hurt = Si quelqu’un est blessé ou manque, siffle sans t’arrêter et appuie sur « { leader-call-in } ». La manche se met en pause et l’appel commence.
run-sheet-no-signal = Si tu n’as pas de réseau, continue et laisse la page ouverte. Ton téléphone enverra tout plus tard.
run-sheet-no-phone = Si ton téléphone te lâche, prends une montre et écris les décomptes sur la feuille de score.
