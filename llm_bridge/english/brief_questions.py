"""The forms of a brief as questions with answers of a few words, for a model that cannot choose among them all at once.

Such a model goes by the examples more than by the task, and by the last example most. So the second reading has them
in reverse.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .client import Message, Model, Refused
from .forms import Misfit

_TOKENS = 40


@dataclass(frozen=True)
class Question:
    """`layout` has a place for each text that is asked about. An example is those texts, and then its answer.

    `answers` has a pattern for each answer that may be given, and what it stands for.
    """

    task: str
    layout: str
    answers: Mapping[str, str]
    examples: Sequence[tuple[str, ...]]
    has_several: bool = False

    def ask(self, model: Model, is_second: bool, *texts: str) -> list[list[str]]:
        """For each answer, what it stands for and then the words that it has in the pattern's groups."""
        messages = [{"role": "system", "content": self.task}]
        for *example, answer in self.examples[:: -1 if is_second else 1]:
            messages += [self.shown(example), {"role": "assistant", "content": answer}]
        try:
            reply = model.complete([*messages, self.shown(texts)], _TOKENS).strip(" .")
        except Refused as error:
            raise Misfit(f"the model refused it ({error})") from None
        return [self._meaning(answer) for answer in (reply.split("; ") if self.has_several else [reply])]

    def _meaning(self, reply: str) -> list[str]:
        for pattern, meaning in self.answers.items():
            if found := re.fullmatch(f"(?:{pattern})(?:: .*)?", reply, re.I):  # It may go on to quote the task.
                kind, *fixed = meaning.split(" ")
                return [kind, *found.groups(), *fixed]
        raise Misfit(f"the model's reply, {reply[:60]!r}, is none of the answers")

    def shown(self, texts: Sequence[str]) -> Message:
        """The request, without the lines whose text is empty."""
        lines = self.layout.format(*texts).split("\n")
        return {"role": "user", "content": "\n".join(line for line in lines if not line.endswith(": "))}


_ISLAND, _TUTOR = "How do we take the band to the island?", "Whom do we hire as a tutor?"
_CARPETS, _WINDOW, _KEYS = "What is eating the carpets?", "Who broke the window?", "Where did Kim leave the keys?"
_GOOD, _CHECKED = "good, in general", "good, just checked"
_MINOR, _SERIOUS, _FATAL = "bad, minor", "bad, serious", "bad, fatal"
_TELLS, _POSSIBLE = "rules some out", "still possible"
_ABOUT = "Question: {}\nEarlier: {}\nSentence: {}\n"

PURPOSE = Question(
    "Is the task a plan (picking what to use, buy or do, or where to go) or a mystery (working out a cause, a culprit"
    " or where something is)? Reply with plan or mystery.",
    "Task: {}",
    {"plan": "", "mystery": "mystery"},
    [
        (_TUTOR, "plan"),
        (_CARPETS, "mystery"),
        ("In which town does the band sleep on Friday?", "plan"),
        ("Your goal is to determine where the letter was lost.", "mystery"),
        ("You must identify the one harbour that is safe after the storm.", "plan"),
        ("Time is short, and you must urgently work out which of three shelters the band can reach.", "plan"),
        ("Who should sing at Monday's funeral?", "plan"),
        ("After talking it over, you must all decide which pupil broke the window.", "mystery"),
        ("Background and problem", "plan"),
        ("Find out which piano we should hire.", "plan"),
    ],
)
PERSON = Question(
    "Is the name that of someone who can know and report things (a person, a role or a team), or of something else?"
    " Reply with someone or something.",
    "Name: {}",
    {"someone": "someone", "something": ""},
    [
        ("Kim", "someone"),
        ("Background", "something"),
        ("the surveyor", "someone"),
        ("Considered Routes", "something"),
        ("Finance", "someone"),
        ("the ticket system", "something"),
        ("Pupil 2", "someone"),
    ],
)
NEWS = Question(
    """Someone is choosing among options. Is a sentence good or bad news for an option, and how much? Reply with one of:
good, in general: an advantage, a habit or a reputation
good, just checked: a fresh report that it is safe, mended or available
bad, minor: a drawback, a rumour or a worry
bad, serious: something is badly wrong with it now
bad, fatal: it is closed, gone, taken, forbidden, unreachable or unsafe, and cannot be chosen""",
    _ABOUT + "News for {}:",
    {
        _GOOD: "better",
        _CHECKED: "much_better",
        _MINOR: "worse",
        _SERIOUS: "much_worse",
        _FATAL: "ruled_out",
        "none": "",
    },
    [
        (_ISLAND, "", "The tunnel is the usual way, and is quick.", "tunnel", _GOOD),
        (_TUTOR, "", "Zed is rather young.", "Zed", _MINOR),
        (_ISLAND, "", "The police have grounded the seaplane until Friday.", "seaplane", _FATAL),
        (_ISLAND, "", "There was talk of a leak, but engineers found the tunnel dry today.", "tunnel", _CHECKED),
        (_ISLAND, "", "The only way to the tunnel is over the old bridge.", "tunnel", _MINOR),
        (_ISLAND, "", "Kim found the hovercraft's engine smoking badly today.", "hovercraft", _SERIOUS),
        (_ISLAND, "", "The seaplane was refitted last year, and is listed as safe and reliable.", "seaplane", _GOOD),
        (_TUTOR, "", "Zed will be away at sea for the whole term.", "Zed", _FATAL),
        (_ISLAND, "", "The tunnel is old, and some reports doubt that it could stand a storm.", "tunnel", _MINOR),
        (_ISLAND, "The hovercraft lands at the slipway.", "A storm has wrecked the slipway.", "hovercraft", _FATAL),
        (_ISLAND, "", "The tunnel's gate is shut, but a side gate was just opened for us.", "tunnel", _CHECKED),
        (_TUTOR, "", "Eva has promised that term to another family.", "Eva", _FATAL),
        (_TUTOR, "", "Eva has long experience, is never late, and has fine references.", "Eva", _GOOD),
        (_ISLAND, "", "A guard says that a lorry has crashed, and poisonous fumes fill the tunnel.", "tunnel", _FATAL),
        (_ISLAND, "", "The hovercraft lacks a cabin, and is sometimes held up by wind.", "hovercraft", _MINOR),
    ],
)
FATAL = Question(
    "A fact counts against one answer to a question. Reply with one word. minor: a drawback, a rumour or a worry."
    " serious: something is badly wrong with it now. fatal: it is closed, gone, forbidden, unreachable, unsafe or"
    " disproved, and cannot be the answer.",
    'Question: {}\nFact: {}\nHow badly does the fact count against "{}"?',
    {"fatal": "ruled_out", "minor|serious": ""},
    [
        (_TUTOR, "Zed charges more, and there are doubts about his patience.", "Zed", "minor"),
        (_ISLAND, "The police have grounded the seaplane until Friday.", "seaplane", "fatal"),
        (_ISLAND, "Kim found the hovercraft's engine smoking badly today.", "hovercraft", "serious"),
        (_ISLAND, "The only way to the tunnel is over the old bridge.", "tunnel", "minor"),
        (_TUTOR, "Eva has promised that term to another family.", "Eva", "fatal"),
        (_ISLAND, "The tunnel is dark, takes longer and sometimes floods.", "tunnel", "minor"),
    ],
)
OUT = Question(
    "Does a fact say that an option is now closed, gone, forbidden, unreachable or dangerous? A mere drawback, a price"
    " or something that might happen does not. Reply with out or still possible.",
    "Fact: {}\n{} is:",
    {"out": "ruled_out", "still possible": ""},
    [
        ("Zed charges more, and there are doubts about his patience.", "Zed", _POSSIBLE),
        ("The police have grounded the seaplane until Friday.", "seaplane", "out"),
        ("The tunnel's gate is shut, but a side gate has been opened.", "tunnel", _POSSIBLE),
        ("The only way to the tunnel is over the old bridge.", "tunnel", _POSSIBLE),
        ("Eva has promised that term to another family.", "Eva", "out"),
        ("There is no stool with the Pleyel.", "Pleyel", _POSSIBLE),
        ("The tunnel is the farthest, takes longer and sometimes floods.", "tunnel", _POSSIBLE),
        ("A guard says that poisonous fumes fill the tunnel.", "tunnel", "out"),
        ("The hovercraft and the seaplane both have seats, but only the seaplane has a bar.", "hovercraft", _POSSIBLE),
    ],
)
CLUE = Question(
    """A detective has several possible answers to a question. Does a clue point to an answer, or clear it? \
Reply with one of:
points to it, weakly: a habit, a history or a guess
points to it, strongly: a trace, a witness or a record
clears it, weakly: it is less likely
clears it, fully: an alibi, or proof that it cannot be the answer
none: it says nothing of that answer""",
    _ABOUT + "For {}, this clue:",
    {
        "points to it, weakly": "better",
        "points to it, strongly": "much_better",
        "clears it, weakly": "worse",
        "clears it, fully": "ruled_out",
        "none": "",
    },
    [
        (_WINDOW, "", "Zed has often been in trouble before.", "Zed", "points to it, weakly"),
        (_WINDOW, "", "A camera shows that Eva never left the library that day.", "Eva", "clears it, fully"),
        (_CARPETS, "", "Moths always leave holes.", "moths", "points to it, weakly"),
        (_KEYS, "Kim walks to the shed each morning.", "It was a cold morning.", "shed", "none"),
        (_KEYS, "", "A neighbour saw Kim go into the garage with something shiny.", "garage", "points to it, strongly"),
        (_CARPETS, "", "Lee found a nest of beetles under the rug.", "beetles", "points to it, strongly"),
        (_CARPETS, "Moths always leave holes.", "Lee saw no holes.", "moths", "clears it, fully"),
        (_KEYS, "", "A first look round the car turned up nothing.", "car", "clears it, weakly"),
        (_KEYS, "", "The shed was locked all morning, so nobody could get in.", "shed", "clears it, fully"),
        (
            _CARPETS,
            "Mice always leave droppings.",
            "There are droppings by the door.",
            "mice",
            "points to it, strongly",
        ),
        (_CARPETS, "With damp there is never any dust.", "The carpets are full of dust.", "damp", "clears it, fully"),
        (_CARPETS, "", "Mice ruined the carpets last year.", "mice", "points to it, weakly"),
    ],
)
TOPIC = Question(
    """A sentence is from a brief for a decision. What does it give? Reply with one of:
background: the task, the time left to decide, the list of options, or small talk
finding: something has been found broken, shut, missing, mended or mistaken
must have: a feature that someone requires or insists on
limit: ATTRIBUTE, at_least or at_most or over or under, a figure
wish: ATTRIBUTE, lowest or highest, its rank from 1""",
    "Sentence: {}",
    {
        "background|small talk|(?:the )?task": "",
        "finding.*": "finding",
        "must have: (.+)": "requires equals yes",
        r"limit: (.+?), (at_least|at_most|over|under)\w*, (.+)": "requires",
        "limit.*": "limit",
        r"wish: (.+?), (\w+), (\d)": "prefers",
    },
    [
        ("Lee saw no holes.", "finding"),
        ("We can go by hovercraft, tunnel or seaplane.", "background"),
        ("We can pay no more than $900.", "limit: cost, at_most, $900"),
        ("You must quickly agree on a safe and suitable way, or the tour will fail.", "background"),
        ("Above all we would like a stool.", "wish: stool, highest, 1"),
        ("Early delivery matters most.", "wish: early delivery, highest, 1"),
        ("Choices", "background"),
        ("A storm has wrecked the slipway.", "finding"),
        ("The gift shop opens at noon.", "background"),
        ("A cycle rack is required.", "must have: cycle rack"),
        ("You are the managers of a band that a storm has stranded, and have 10 minutes to decide.", "background"),
        ("Next, the cheaper the better.", "wish: cost, lowest, 2"),
        ("An expert has cut the list down to moths, mice and beetles.", "background"),
        ("You have only two hours to agree, and must pick exactly one.", "background"),
        ("The council demands fire doors.", "must have: fire doors"),
        ("The surveyor has taken back her warning.", "finding"),
        ("It has to carry 40 people or more.", "limit: people, at_least, 40"),
        ("Our second wish is for soft pedals.", "wish: soft pedals, highest, 2"),
        ("Since the seaplane has sunk, do we wait for it or take the tunnel?", "finding"),
        ("Which piano do we hire, the Erard or the Pleyel?", "background"),
        ("Our purse holds $50.", "limit: cost, at_most, $50"),
        ("It needs to come with free tuning.", "must have: free tuning"),
        ("It must have wheels and weigh under 200 kg.", "must have: wheels; limit: weight, under, 200"),
        ("Ana rang the shop today.", "background"),
        ("The singer will not do without a dressing room.", "must have: dressing room"),
        ("Kim walked down at dawn and saw that the old bridge is on fire.", "finding"),
    ],
    has_several=True,
)
SCOPE = Question(
    "A sentence names an option. Does any part of it give our own budget, requirement or wish, which every option would"
    " have to meet? Reply with our demand or no demand.",
    "Sentence: {}",
    {"no demand": "", "our demand": "demand"},
    [
        ("The Erard is lovely, but we have no more than $900.", "our demand"),
        ("The Erard costs $1,200 and has no stool.", "no demand"),
        ("To get to the tunnel you must cross the old bridge.", "no demand"),
        ("Kim likes the seaplane, and adds that the crossing has to take under 2 hours.", "our demand"),
        ("Zed is the best qualified, and insists on being paid weekly.", "no demand"),
        ("Eva seems kind, although the tutor must speak French.", "our demand"),
        ("The seaplane needs calm water, and can carry no more than 12.", "no demand"),
        ("Bad, because it requires a permit", "no demand"),
        ("The police have ruled that nobody may use the hovercraft.", "no demand"),
        ("Like the Pleyel, any piano that we take should have wheels.", "our demand"),
    ],
)
SETTING = Question(
    """A sentence is from a brief for a decision. Reply with one of:
story: what happened, and why a choice is needed
task: what to do, or that only one choice is right
urgency: time, or what is at stake
all alike: it is true of all the options
trifle: nothing to do with the choice
rules some out: it names a place, thing or trait that only some options may have""",
    "Question: {}\nSentence: {}",
    {"story|task|urgency|all alike|trifle": "setting", _TELLS: ""},
    [
        (_ISLAND, "A storm has stranded the band on the mainland.", "story"),
        (_ISLAND, "Nothing with a petrol engine may leave the shore.", _TELLS),
        (_WINDOW, "The window was broken during lunch, and a false charge would be unfair.", "story"),
        (
            "Which piano do we hire?",
            "Only one of them can be had in time, and a wrong choice will ruin the concert.",
            "urgency",
        ),
        (_TUTOR, "The kitchen clock has stopped.", "trifle"),
        (_WINDOW, "Whoever threw the stone was left-handed.", _TELLS),
        (_TUTOR, "She must be older than the last one.", _TELLS),
        (_ISLAND, "The ferry that we had booked has broken down.", "story"),
        (_WINDOW, "You must name exactly one pupil.", "task"),
        (_TUTOR, "Time is short, as term starts soon.", "urgency"),
        (_ISLAND, "The old bridge is on fire.", _TELLS),
        (_KEYS, "It was dark in all three places, and nobody is sure what happened.", "all alike"),
        (_CARPETS, "Lee saw no holes.", _TELLS),
        (_ISLAND, "The band's own van has broken down, and only one way across is still open.", "story"),
    ],
)
LISTED = Question(
    "A line is from a list of an option's good and bad points. Reply with one word. good: an advantage. bad: a"
    " drawback or a risk, however large. unavailable: the option is already closed, sold, forbidden or out of reach."
    " neutral: a link or a bare description.",
    "Option: {}\nUnder: {}\nLine: {}",
    {"good": "better", "bad": "worse", "unavailable": "ruled_out", "neutral": ""},
    [
        ("Erard", "Erard:", "+ Needs no tuning", "good"),
        ("Zed", "Zed:", "Bad, because we can't reach him by phone", "bad"),
        ("Pleyel", "Pleyel:", "Sold to someone else on Monday", "unavailable"),
        ("Broadwood", "Broadwood:", "Its owner may want it back", "bad"),
        ("tunnel", "Tunnel:", "See the map at the end.", "neutral"),
        ("tunnel", "Tunnel:", "Bad, because it does not take lorries, and is unsafe for bicycles", "bad"),
        ("Zed", "Advantages:", "Almost never late", "good"),
        ("hovercraft", "Hovercraft:", "The one slipway has been wrecked.", "unavailable"),
        ("seaplane", "Seaplane:", "We would fly from the lake, in two groups.", "neutral"),
        ("Pleyel", "Pleyel:", "Warm tone", "good"),
        ("Erard", "Erard:", "https://example.org/erard", "neutral"),
        ("Erard", "Erard:", "\u2212 Impossible to move upstairs", "bad"),
        ("Eva", "Cons:", "Might leave us in the spring", "bad"),
        ("hovercraft", "Hovercraft:", "Good, because nobody has to change trains", "good"),
    ],
)
DEPENDS = Question(
    "Does the sentence say that an option depends on a thing, as its way in, its supply or its equipment?"
    " Reply with yes or no.",
    "Sentence: {}\nDoes {} depend on the {}?",
    {"yes": "needs", "no": ""},
    [
        ("The hovercraft can land only at the slipway.", "hovercraft", "slipway", "yes"),
        ("Guidebooks call the tunnel the best way in a storm.", "tunnel", "storm", "no"),
        ("To get to the tunnel one crosses the old bridge.", "tunnel", "bridge", "yes"),
        ("The tunnel can be reached by the old bridge or by the ford.", "tunnel", "ford", "no"),
        ("Eva lives next to the library.", "Eva", "library", "no"),
        ("The seaplane gets its fuel from the depot.", "seaplane", "depot", "yes"),
    ],
)
GENERAL = Question(
    "Is the sentence a rule on what always or never goes with a cause, or a report? Reply with rule or report.",
    "Sentence: {}",
    {"rule": "rule", "report": ""},
    [
        ("Moths always leave holes.", "rule"),
        ("A camera shows that Eva was in the library that day.", "report"),
        ("With damp there is never any dust.", "rule"),
        ("Mice ruined the carpets last year.", "report"),
        ("Beetles make the wool smell.", "rule"),
    ],
)
FIGURE = Question(
    "What figure does a sentence give for an option's attribute? Reply with the figure, or unsaid.",
    "Sentence: {}\nOption: {}\nAttribute: {}",
    {r"(.*\d.*)": "value", ".+": ""},
    [
        ("The Erard's fee is $1,200, and the Pleyel's $800.", "Pleyel", "cost", "$800"),
        ("The Erard was built in 1910.", "Erard", "cost", "unsaid"),
        ("The seaplane seats 12.", "seaplane", "people", "12"),
    ],
)
HAS = Question(
    "By the sentence, does an option have a feature? Reply with yes, no or unsaid.",
    "Sentence: {0}\nCan we get {2} with {1}?",
    {"(yes|no)": "value", "unsaid": ""},
    [
        ("The Pleyel has a lid but no stool.", "Pleyel", "lid", "yes"),
        ("The Pleyel has a lid but no stool.", "Pleyel", "stool", "no"),
        ("The Erard is free on Monday.", "Erard", "free tuning", "unsaid"),
        ("Zed says that he can't manage lessons after six.", "Zed", "lessons after six", "no"),
        ("The Broadwood comes with free tuning.", "Broadwood", "free tuning", "yes"),
        ("Kim hears that there are no cycle racks in the tunnel.", "tunnel", "cycle rack", "no"),
    ],
)
ENDED = Question(
    "There is a problem, and then some news. Is this very problem solved (mended, lifted or shown to be a mistake), or"
    " is it still there? Reply with solved or still there.",
    "Problem: {}\nNews: {}\nThe problem is:",
    {"solved": "solved", "still there": ""},
    [
        ("The tunnel is shut by a leak.", "The tunnel has new lights and is the shortest way.", "still there"),
        ("The tunnel is shut by a leak.", "Workers have plugged the leak.", "solved"),
        (
            "The police have grounded the seaplane.",
            "The surveyor has taken back her warning about the slipway.",
            "still there",
        ),
        ("Zed may not teach until he has a permit.", "Zed got his permit today.", "solved"),
        ("The hovercraft can land only at the slipway.", "A storm has wrecked the slipway.", "still there"),
        (
            "A survey says that the slipway is unsafe.",
            "The surveyor admits that she looked at the wrong one.",
            "solved",
        ),
        (
            "The road to the hovercraft is closed.",
            "The hovercraft has been inspected, and is safe and ready.",
            "still there",
        ),
    ],
)
