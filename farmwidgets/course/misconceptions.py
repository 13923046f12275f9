"""The misconceptions that the course's questions look for. Each feedback holds wherever its idea is offered."""

from farmwidgets.lessons.practice.problem import Misconception

EQUAL = Misconception(
    ("Taking unequal chances as equal", "Prendre des chances inégales pour des chances égales"),
    (
        "You gave the same chance to things that do not have it. Some happen more easily than others.",
        "Tu as donné la même chance à des choses qui ne l’ont pas. Certaines arrivent plus facilement que d’autres.",
    ),
    id="equal",
)
OPPOSITE = Misconception(
    ("Answering for the opposite event", "Répondre pour l’événement contraire"),
    ("That is for the opposite of what is asked.", "Tu as répondu pour le contraire de ce qui est demandé."),
    id="opposite",
)
RATIO = Misconception(
    ("Comparing with the rest, not the whole", "Comparer au reste, et non au total"),
    (
        "You divided by the other cases. Divide by all the cases.",
        "Tu as divisé par le nombre des autres cas. Divise par le nombre total de cas.",
    ),
    id="ratio",
)
ONE_WAY = Misconception(
    ("Counting only one of the ways", "Ne compter qu’une des possibilités"),
    (
        "That counts only one way for it to happen. Find the others.",
        "Tu n’as compté qu’une façon d’y arriver. Cherche les autres.",
    ),
    id="one-way",
)
BOUNDARY = Misconception(
    ("Mistaking where a range stops", "Se tromper sur la valeur limite"),
    (
        "Read the question again: is the value at the limit in, or out?",
        "Relis l’énoncé : la valeur limite est-elle comprise, ou non ?",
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
        "That counts the tries that are over too. Only those to come are left to chance.",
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
        "The larger group must count for more. Put all the results together first.",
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
        "That is for a single step. Here there are several.",
        "Cela vaut pour une seule étape. Ici, il y en a plusieurs.",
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
        "The other tries must fail, and that has a probability too.",
        "Les autres essais doivent être des échecs, et cela aussi a une probabilité.",
    ),
    id="no-misses",
)
EXACTLY = Misconception(
    ("Mixing up one value and a range", "Confondre une valeur et un ensemble de valeurs"),
    (
        "“Exactly” means one value. “At least” and “at most” take in several.",
        "« Exactement » désigne une seule valeur. « Au moins » et « au plus » en regroupent plusieurs.",
    ),
    id="exactly",
)
LAST_TRY = Misconception(
    ("Counting one try too many or too few", "Compter un essai de trop ou de moins"),
    (
        "A wait is made of its failures and of the try that ends it. Count them again.",
        "Une attente comprend les échecs et l’essai qui y met fin. Recompte-les.",
    ),
    id="last-try",
)
LIKELIEST = Misconception(
    ("Giving the likeliest value as the mean", "Confondre l’espérance et la valeur la plus probable"),
    (
        "That is the likeliest value. The mean also counts the rarer ones.",
        "C’est la valeur la plus probable. L’espérance tient aussi compte des valeurs plus rares.",
    ),
    id="likeliest",
)
BEST_CASE = Misconception(
    ("Counting on the best result", "Compter sur le meilleur résultat"),
    (
        "That is what you get if all goes well. Weigh each result by its probability.",
        "C’est ce que tu obtiens si tout va bien. Pondère chaque résultat par sa probabilité.",
    ),
    id="best-case",
)
NO_COST = Misconception(
    ("Leaving out the cost", "Oublier le coût"),
    ("There is something to pay, too. Take it off.", "Il y a aussi quelque chose à payer. Retire-le."),
    id="no-cost",
)
HALF_TOP = Misconception(
    ("Taking half the top face as a die’s mean", "Prendre la moitié du maximum pour l’espérance d’un dé"),
    (
        "A die starts at 1, not at 0. Its mean is halfway between 1 and its top face.",
        "Un dé commence à 1, pas à 0. Son espérance est à mi-chemin entre 1 et sa plus grande face.",
    ),
    id="half-top",
)
NO_NEWS = Misconception(
    ("Ignoring what is known", "Ignorer l’information donnée"),
    (
        "That was the probability before the news. Keep only the cases that fit it.",
        "C’était la probabilité avant de connaître l’information. Ne garde que les cas qui lui correspondent.",
    ),
    id="no-news",
)
JOINT = Misconception(
    ("Mixing up “and” and “given”", "Confondre « et » et « sachant que »"),
    (
        "That is both things at once, out of all the cases. Divide by the cases that fit what you know.",
        "C’est la probabilité des deux à la fois, parmi tous les cas. Divise par celle de ce que tu sais déjà.",
    ),
    id="joint",
)
REVERSED = Misconception(
    ("Reversing a condition", "Inverser la condition"),
    (
        "That is the other way round. “A given B” is not “B given A”.",
        "C’est l’inverse. « A sachant B » n’est pas « B sachant A ».",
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
        "Multiplying the two probabilities is right only for independent events. These are not.",
        "On ne multiplie les deux probabilités que pour des événements indépendants. Ceux-ci ne le sont pas.",
    ),
    id="independent",
)
BASE_RATE = Misconception(
    ("Ignoring how rare a cause is", "Oublier qu’une cause est rare"),
    (
        "That would hold if both kinds were just as common. One is much rarer.",
        "Ce serait vrai si les deux sortes étaient aussi répandues. L’une est bien plus rare.",
    ),
    id="base-rate",
)
SURE = Misconception(
    ("Treating the unlikely as impossible", "Prendre l’improbable pour l’impossible"),
    ("It is less likely, but it does happen.", "C’est moins probable, mais cela arrive."),
    id="sure",
)
PROPORTIONAL = Misconception(
    ("Leaving out the square root", "Oublier la racine carrée"),
    (
        "A margin shrinks as the square root of the number of games: four times as many only halve it.",
        "La marge diminue comme la racine carrée du nombre de parties : quatre fois plus la divisent par deux.",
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
        "What was drawn first is not put back, so the next draw has changed.",
        "Ce qui a été tiré n’est pas remis : le tirage suivant a donc changé.",
    ),
    id="put-back",
)
WITH_OVERLAP = Misconception(
    ("Leaving the overlap in", "Oublier de retirer l’intersection"),
    (
        "Some of those are in both groups, and must be taken out.",
        "Certains de ceux-là sont dans les deux groupes : il faut les retirer.",
    ),
    id="with-overlap",
)
NO_SQUARE = Misconception(
    ("Mixing up variance and standard deviation", "Confondre variance et écart type"),
    (
        "A variance is in squared units, and a standard deviation is its square root. Variances are the ones that add.",
        "La variance est le carré de l’écart type. Ce sont les variances qui s’additionnent.",
    ),
    id="no-square",
)
NO_CENTRE = Misconception(
    ("Not taking off the squared mean", "Oublier de retirer le carré de l’espérance"),
    (
        "That is the mean of the squares. Take off the square of the mean.",
        "C’est l’espérance du carré. Retire le carré de l’espérance.",
    ),
    id="no-centre",
)
SCALED = Misconception(
    ("Mixing up a multiple and a sum", "Confondre un multiple et une somme"),
    (
        "Multiplying one result is not adding several: independent results partly cancel out.",
        "Multiplier un résultat, ce n’est pas en additionner plusieurs : des résultats indépendants"
        " se compensent en partie.",
    ),
    id="scaled",
)
SAME_RULES = Misconception(
    ("Ignoring who goes first", "Oublier qui commence"),
    (
        "Going first counts: the other player may never get a turn.",
        "Commencer compte : l’autre joueur peut ne jamais jouer.",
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
        "All the cases together make 1. Take every known one away.",
        "La somme de toutes les probabilités vaut 1. Retire toutes celles que tu connais.",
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
        "That is all the marbles. Some are there already.",
        "C’est le nombre total de billes. Certaines sont déjà là.",
    ),
    id="whole-urn",
)
REPEATS = Misconception(
    ("Letting one take several places", "Autoriser les répétitions"),
    (
        "What has taken one place cannot take the next, so there is one choice fewer.",
        "Ce qui occupe déjà une place ne peut pas occuper la suivante : il y a un choix de moins.",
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
