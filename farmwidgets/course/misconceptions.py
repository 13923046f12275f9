"""The misconceptions that the course's questions look for. Each feedback holds wherever its idea is offered."""

from farmwidgets.lessons.writing.solutions import Misconception

EQUAL = Misconception(
    ("Taking unequal chances as equal", "Prendre des chances inégales pour des chances égales"),
    (
        "You treated the outcomes as equally likely, but some of them are more likely than others.",
        "Tu as fait comme si toutes les issues avaient la même chance, alors que certaines sont plus"
        " probables que d’autres.",
    ),
    id="equal",
)
OPPOSITE = Misconception(
    ("Answering for the opposite event", "Répondre pour l’événement contraire"),
    (
        "Your answer is for the opposite of what the question asks.",
        "Ta réponse correspond au contraire de ce qui est demandé.",
    ),
    id="opposite",
)
RATIO = Misconception(
    ("Dividing by the other outcomes instead of the total", "Diviser par les autres issues au lieu du total"),
    (
        "You divided by the number of the other outcomes. Divide by the total number of outcomes.",
        "Tu as divisé par le nombre des autres issues. Il faut diviser par le nombre total d’issues.",
    ),
    id="ratio",
)
ONE_WAY = Misconception(
    ("Counting only one of the ways", "Ne compter qu’une des possibilités"),
    (
        "You counted only one way for this to happen. Look for the other ways.",
        "Tu n’as compté qu’une façon d’y arriver. Cherche les autres.",
    ),
    id="one-way",
)
BOUNDARY = Misconception(
    ("Miscounting the number at the limit", "Se tromper sur la valeur limite"),
    (
        "Read the question again. Should the number at the limit be counted, or not?",
        "Relis l’énoncé. Faut-il compter le nombre qui sert de limite, ou non ?",
    ),
    id="boundary",
)
OLD_TOTAL = Misconception(
    ("Keeping the old total", "Garder l’ancien total"),
    ("The total has changed. Count it again.", "Le total a changé. Recompte-le."),
    id="old-total",
)
DUE = Misconception(
    ("Expecting chance to catch up", "Croire que le hasard se rattrape"),
    (
        "Chance does not make up for the past. Each new try starts afresh.",
        "Le hasard ne compense pas le passé. Chaque nouvel essai repart de zéro.",
    ),
    id="due",
)
STREAK = Misconception(
    ("Expecting a run to carry on", "Croire qu’une série va continuer"),
    (
        "The earlier results were only luck. They do not change what comes next.",
        "Les résultats précédents étaient dus au hasard. Ils ne changent pas la suite.",
    ),
    id="streak",
)
WHOLE_RUN = Misconception(
    ("Counting what has already happened", "Compter ce qui est déjà arrivé"),
    (
        "You also counted the tries that have already happened. Only the tries still to come are uncertain.",
        "Tu as aussi compté les essais déjà faits. Seuls les prochains dépendent encore du hasard.",
    ),
    id="whole-run",
)
THEORY = Misconception(
    ("Mixing up relative frequency and probability", "Confondre fréquence et probabilité"),
    (
        "A probability says what to expect. A relative frequency says what really happened.",
        "Une probabilité dit ce qu’on peut attendre. Une fréquence dit ce qui est vraiment arrivé.",
    ),
    id="theory",
)
PLAIN_MEAN = Misconception(
    ("Averaging groups of different sizes", "Faire la moyenne de groupes de tailles différentes"),
    (
        "The larger group must count for more than the smaller group. Put all the results together first.",
        "Le plus grand groupe doit peser davantage. Rassemble d’abord tous les résultats.",
    ),
    id="plain-mean",
)
ADDING = Misconception(
    ("Adding the probabilities of several tries", "Additionner les probabilités de plusieurs essais"),
    (
        "The probabilities of separate tries cannot just be added. With enough tries, the sum would pass 1.",
        "On ne peut pas simplement additionner les probabilités des essais. Avec assez d’essais, on dépasserait 1.",
    ),
    id="adding",
)
ONE_TRY = Misconception(
    ("Answering for a single step", "Répondre pour une seule étape"),
    (
        "Your answer is for a single step, but this question has several steps.",
        "Ta réponse ne vaut que pour une seule étape, alors qu’il y en a plusieurs.",
    ),
    id="one-try",
)
ORDERED = Misconception(
    ("Counting one choice in several orders", "Compter un même choix dans plusieurs ordres"),
    (
        "The same choice in another order is still one choice. You counted each one several times.",
        "Un même choix fait dans un autre ordre reste un seul choix. Tu as compté chacun plusieurs fois.",
    ),
    id="ordered",
)
NO_MISSES = Misconception(
    ("Leaving out the failures", "Oublier les échecs"),
    (
        "The other tries must be failures, so you must also multiply by the probability of each failure.",
        "Les autres essais doivent être des échecs. Il faut donc aussi multiplier par la probabilité de"
        " chaque échec.",
    ),
    id="no-misses",
)
EXACTLY = Misconception(
    ("Mixing up one value and a range", "Confondre une valeur et un ensemble de valeurs"),
    (
        "“Exactly” means one value only. “At least” and “at most” include several values.",
        "« Exactement » désigne une seule valeur. « Au moins » et « au plus » en regroupent plusieurs.",
    ),
    id="exactly",
)
LAST_TRY = Misconception(
    ("Counting one try too many or too few", "Compter un essai de trop ou de moins"),
    (
        "Count the tries again. Count every failure, and also the success at the end.",
        "Recompte les essais. Il faut compter tous les échecs, et aussi le succès final.",
    ),
    id="last-try",
)
LIKELIEST = Misconception(
    ("Giving the likeliest value as the mean", "Confondre l’espérance et la valeur la plus probable"),
    (
        "You gave the most likely value. The mean also depends on the less likely values.",
        "Tu as donné la valeur la plus probable. L’espérance dépend aussi des valeurs moins probables.",
    ),
    id="likeliest",
)
BEST_CASE = Misconception(
    ("Counting on the best result", "Compter sur le meilleur résultat"),
    (
        "You gave the best possible result. Multiply each result by its probability.",
        "Tu as donné le meilleur résultat possible. Multiplie chaque résultat par sa probabilité.",
    ),
    id="best-case",
)
NO_COST = Misconception(
    ("Leaving out the cost", "Oublier le coût"),
    ("There is also a cost to pay. Subtract that cost.", "Il y a aussi un coût à payer. Soustrais ce coût."),
    id="no-cost",
)
HALF_TOP = Misconception(
    (
        "Taking half the largest number as the mean of a die",
        "Prendre la moitié du maximum pour l’espérance d’un dé",
    ),
    (
        "The numbers on a die start at 1, not at 0. Their mean is halfway between 1 and the largest number.",
        "Les nombres d’un dé commencent à 1, et non à 0. Leur moyenne est à mi-chemin entre 1 et le"
        " plus grand nombre.",
    ),
    id="half-top",
)
NO_NEWS = Misconception(
    ("Ignoring what is known", "Ignorer l’information donnée"),
    (
        "You did not use what you are told. Keep only the outcomes that fit this information.",
        "Tu n’as pas utilisé l’information donnée. Ne garde que les issues compatibles avec cette"
        " information.",
    ),
    id="no-news",
)
JOINT = Misconception(
    ("Mixing up “and” and “given”", "Confondre « et » et « sachant que »"),
    (
        "You found the probability that both events happen. Now divide it by the probability of the"
        " event that you are told has happened.",
        "Tu as calculé la probabilité que les deux événements se réalisent. Divise-la par la"
        " probabilité de l’événement que tu sais réalisé.",
    ),
    id="joint",
)
REVERSED = Misconception(
    ("Reversing a condition", "Inverser la condition"),
    (
        "You swapped the two events. “A given B” is not the same as “B given A”.",
        "Tu as échangé les deux événements. « A sachant B » n’est pas la même chose que « B sachant A ».",
    ),
    id="reversed",
)
OVERLAP = Misconception(
    ("Counting an overlap twice", "Compter deux fois l’intersection"),
    (
        "The cases where both happen have been counted twice.",
        "Les cas où les deux se produisent ont été comptés deux fois.",
    ),
    id="overlap",
)
NOT_BOTH = Misconception(
    ("Reading “or” as “but not both”", "Lire « ou » comme « mais pas les deux »"),
    ("The cases where both happen count too.", "Les cas où les deux se produisent comptent aussi."),
    id="not-both",
)
INDEPENDENT = Misconception(
    ("Assuming independence", "Supposer l’indépendance"),
    (
        "You can multiply the two probabilities only when the events are independent. These events are"
        " not independent.",
        "On ne multiplie les deux probabilités que pour des événements indépendants. Ceux-ci ne le sont pas.",
    ),
    id="independent",
)
BASE_RATE = Misconception(
    ("Ignoring how rare a cause is", "Oublier qu’une cause est rare"),
    (
        "Your answer would be right if the two causes were equally common, but one cause is much rarer.",
        "Ta réponse serait juste si les deux causes étaient aussi fréquentes, mais l’une est bien plus rare.",
    ),
    id="base-rate",
)
SURE = Misconception(
    ("Treating the unlikely as impossible", "Prendre l’improbable pour l’impossible"),
    (
        "This event is unlikely, but it can still happen.",
        "Cet événement est peu probable, mais il peut quand même se produire.",
    ),
    id="sure",
)
PROPORTIONAL = Misconception(
    ("Leaving out the square root", "Oublier la racine carrée"),
    (
        "The margin of error depends on the square root of the number of games. Four times as many"
        " games only halve the margin.",
        "La marge d’erreur dépend de la racine carrée du nombre de parties. Avec quatre fois plus de"
        " parties, elle n’est divisée que par deux.",
    ),
    id="proportional",
)
WIDTH = Misconception(
    ("Mixing up a margin and a width", "Confondre la marge et l’amplitude"),
    (
        "The margin goes on each side of the estimate, so the interval is two margins wide.",
        "La marge s’applique de chaque côté de l’estimation : l’amplitude de l’intervalle vaut deux marges.",
    ),
    id="width",
)
ONE_ORDER = Misconception(
    ("Counting only one order", "Ne compter qu’un seul ordre"),
    (
        "Two different results can come in either order, and each order counts.",
        "Deux résultats différents peuvent arriver dans les deux ordres, et chaque ordre compte.",
    ),
    id="one-order",
)
PUT_BACK = Misconception(
    ("Drawing as if it were put back", "Tirer comme s’il y avait remise"),
    (
        "What you take is not put back, so the probabilities change for the next draw.",
        "Le tirage se fait sans remise, donc les probabilités changent au tirage suivant.",
    ),
    id="put-back",
)
WITH_OVERLAP = Misconception(
    ("Leaving the overlap in", "Oublier de retirer l’intersection"),
    (
        "You also counted those that are in both groups. Subtract them.",
        "Tu as aussi compté ceux qui sont dans les deux groupes. Il faut les retirer.",
    ),
    id="with-overlap",
)
NO_SQUARE = Misconception(
    ("Mixing up variance and standard deviation", "Confondre variance et écart type"),
    (
        "The variance is the square of the standard deviation. Check which of the two the question asks for.",
        "La variance est le carré de l’écart type. Vérifie lequel des deux est demandé.",
    ),
    id="no-square",
)
NO_CENTRE = Misconception(
    ("Not taking off the squared mean", "Oublier de retirer le carré de l’espérance"),
    (
        "You found the mean of the squares. Now subtract the square of the mean.",
        "Tu as calculé l’espérance du carré. Il reste à soustraire le carré de l’espérance.",
    ),
    id="no-centre",
)
SCALED = Misconception(
    ("Mixing up a multiple and a sum", "Confondre un multiple et une somme"),
    (
        "Multiplying one result by a number is not the same as adding several independent results,"
        " which partly cancel out.",
        "Multiplier un résultat, ce n’est pas en additionner plusieurs : des résultats indépendants se"
        " compensent en partie.",
    ),
    id="scaled",
)
SAME_RULES = Misconception(
    ("Ignoring who goes first", "Oublier qui commence"),
    (
        "It matters who goes first, because the second player may never get a turn.",
        "L’ordre des joueurs compte, car la partie peut s’arrêter avant que le second ait joué.",
    ),
    id="same-rules",
)
NO_LOOP = Misconception(
    ("Leaving out the steps that change nothing", "Oublier les étapes qui ne changent rien"),
    (
        "A step can leave things as they were, again and again. Those steps take time too.",
        "Une étape peut ne rien changer, et cela plusieurs fois de suite. Ces étapes prennent aussi du temps.",
    ),
    id="no-loop",
)
UNSQUARED = Misconception(
    ("Not squaring the gap", "Oublier d’élever l’écart au carré"),
    ("The inequality divides by the square of the gap.", "L’inégalité divise par le carré de l’écart."),
    id="unsquared",
)
FORGOTTEN = Misconception(
    ("Leaving out a case", "Oublier un cas"),
    (
        "All the probabilities add up to 1. Subtract every probability that you know from 1.",
        "La somme de toutes les probabilités vaut 1. Soustrais de 1 toutes celles que tu connais.",
    ),
    id="forgotten",
)
EXCLUSIVE = Misconception(
    ("Taking independent to mean exclusive", "Confondre indépendants et incompatibles"),
    (
        "Independent events can happen together. One tells you nothing about the other.",
        "Des événements indépendants peuvent se réaliser ensemble. L’un ne change pas la probabilité de l’autre.",
    ),
    id="exclusive",
)
WHOLE_URN = Misconception(
    ("Giving the total for a part", "Donner le total au lieu d’une partie"),
    (
        "You found the total number of marbles, but some marbles are already in the bag.",
        "Tu as trouvé le nombre total de billes, mais certaines sont déjà dans le sac.",
    ),
    id="whole-urn",
)
REPEATS = Misconception(
    ("Allowing repeats", "Autoriser les répétitions"),
    (
        "Nothing can be used twice, so there is one choice fewer for each new place.",
        "Un même élément ne peut pas servir deux fois. Il y a donc un choix de moins à chaque nouvelle"
        " place.",
    ),
    id="repeats",
)
NO_ORDER = Misconception(
    ("Ignoring the order", "Ne pas tenir compte de l’ordre"),
    (
        "Here the order matters. The same choice in another order is another outcome.",
        "Ici, l’ordre compte. Le même choix dans un autre ordre est une autre issue.",
    ),
    id="no-order",
)
ALONG = Misconception(
    ("Adding along the branches", "Additionner le long d’un chemin"),
    (
        "For one event and then another, multiply the probabilities along the branches. Do not add them.",
        "La probabilité d’un chemin est le produit des probabilités de ses branches, et non leur somme.",
    ),
    id="along",
)
OR_AS_AND = Misconception(
    ("Multiplying for “or”", "Multiplier pour « ou »"),
    (
        "These outcomes cannot happen together, and either of them will do. So add their probabilities.",
        "Ces issues ne peuvent pas se produire ensemble, et chacune convient. Additionne leurs probabilités.",
    ),
    id="or-as-and",
)
UNWEIGHTED = Misconception(
    ("Leaving out the first branch", "Oublier la première branche"),
    (
        "Each path starts with a first branch. Multiply by the probability of that branch too.",
        "Chaque chemin commence par une première branche. Multiplie aussi par la probabilité de cette branche.",
    ),
    id="unweighted",
)
SMALL_SAMPLE = Misconception(
    ("Trusting a small number of trials", "Se fier à un petit nombre d’essais"),
    (
        "A relative frequency is more reliable when it comes from more trials.",
        "Une fréquence est d’autant plus fiable que le nombre d’essais est grand.",
    ),
    id="small-sample",
)
HEADINGS = Misconception(
    ("Using the values instead of their frequencies", "Confondre les valeurs et leurs effectifs"),
    (
        "The top row gives the possible values. The row below says how many times each value occurs.",
        "La première ligne donne les valeurs possibles. La seconde dit combien de fois chaque valeur apparaît.",
    ),
    id="headings",
)
SHARED_EQUALLY = Misconception(
    ("Sharing what is left in the wrong way", "Mal partager la probabilité restante"),
    (
        "Two outcomes share the probability that is left. Write an equation with both of them.",
        "Deux issues se partagent la probabilité restante. Écris une équation qui les contient toutes les deux.",
    ),
    id="shared-equally",
)
WRONG_RULE = Misconception(
    ("Subtracting instead of dividing", "Soustraire au lieu de diviser"),
    (
        "The two probabilities were multiplied, so divide to find the missing one.",
        "Les deux probabilités ont été multipliées. Il faut donc diviser pour retrouver celle qui manque.",
    ),
    id="wrong-rule",
)
ONE_GROUP = Misconception(
    ("Dividing by the size of one group", "Diviser par l’effectif d’un seul groupe"),
    (
        "You divided by the size of one group, but the choice is made from everyone.",
        "Tu as divisé par l’effectif d’un seul groupe, alors que le choix se fait parmi tout le monde.",
    ),
    id="one-group",
)
TOTAL_ONLY = Misconception(
    ("Stopping at the total", "S’arrêter au total"),
    (
        "You found the total number of counters. The question asks for only some of them.",
        "Tu as trouvé le nombre total de boules. La question ne porte que sur une partie d’entre elles.",
    ),
    id="total-only",
)
ONE_CONDITION = Misconception(
    ("Using only one of two conditions", "N’utiliser qu’une des deux conditions"),
    (
        "You used only one of the two conditions. Both must be true.",
        "Tu n’as utilisé qu’une des deux conditions. Elles doivent être vraies toutes les deux.",
    ),
    id="one-condition",
)
ADDED_CHOICES = Misconception(
    ("Adding the numbers of choices", "Additionner les nombres de choix"),
    (
        "Each first result can go with each second result, so multiply the numbers of results.",
        "Chaque premier résultat peut aller avec chaque second résultat. Il faut donc multiplier.",
    ),
    id="added-choices",
)
UNTIL = Misconception(
    ("Reading “while” as “until”", "Confondre « tant que » et « jusqu’à ce que »"),
    (
        "A while loop goes on as long as its condition is true. You chose the condition for stopping.",
        "Une boucle while continue tant que sa condition est vraie. Tu as choisi la condition d’arrêt.",
    ),
    id="until",
)
