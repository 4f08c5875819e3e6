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
_TELLS, _ELSE, _WEAK = "rules some out", "something else", "old weakness"
_ABOUT = "Question: {}\nEarlier: {}\nSentence: {}\n"

PURPOSE = Question(
    "Is the task a plan (picking what to use, buy or do, or where to go), or a search (for a cause, a culprit,"
    " something lost, or the worst one, to be got rid of)? Reply with plan or search.",
    "Task: {}",
    {"plan": "", "search": "search"},
    [
        (_TUTOR, "plan"),
        (_CARPETS, "search"),
        ("In which town does the band sleep on Friday?", "plan"),
        ("Where was the letter lost?", "search"),
        ("Do we send the piano by rail or by road?", "plan"),
        ("Who should sing at Monday's funeral?", "plan"),
        ("Which of the three singers should we dismiss?", "search"),
        ("Which harbour is safe after the storm?", "plan"),
        ("Who leads the violins tonight?", "plan"),
        ("Which firm gets the contract?", "plan"),
        ("After talking it over, you must all decide which pupil broke the window.", "search"),
        ("Background and problem", "plan"),
        ("Find out which piano we should hire.", "plan"),
    ],
)
PERSON = Question(
    "Does the sentence bring in the name as someone who knows, says or has found something (a person, a role or a"
    " team), or as something else? Reply with someone or something.",
    "Sentence: {}\nName: {}",
    {"someone": "someone", "something": ""},
    [
        ("Kim rang the shop today.", "Kim", "someone"),
        ("Background", "Background", "something"),
        ("The surveyor knows:", "the surveyor", "someone"),
        ("We are building a stage for Ondine, which opens in May.", "Ondine", "something"),
        ("Finance", "Finance", "someone"),
        ("Guests should be able to park nearby.", "Guests", "something"),
        ("The ticket system has to print in colour.", "the ticket system", "something"),
        ("Considered Routes", "Considered Routes", "something"),
        ("Pupil 2 knows", "Pupil 2", "someone"),
    ],
)
SIDE = Question(
    "Does a sentence, taken to its end, speak for or against choosing an option? A trouble that is over or got round"
    " speaks for it. Reply with good or bad.",
    "Earlier: {}\nSentence: {}\nIn the end, is that good or bad for {}?",
    {"good": "better", "bad": "worse", "neutral|mixed": ""},
    [
        ("", "The tunnel is the usual way, and is quick.", "tunnel", "good"),
        ("", "The police have grounded the seaplane until Friday.", "seaplane", "bad"),
        ("", "The tunnel has new lights, but some reports doubt that it could stand a storm.", "tunnel", "bad"),
        ("", "There was talk of a leak, but engineers found the tunnel dry today.", "tunnel", "good"),
        ("", "The only way to the tunnel is over the old bridge.", "tunnel", "bad"),
        ("", "The tunnel's gate is shut, but a side gate was just opened for us.", "tunnel", "good"),
        ("", "Kim found the hovercraft's engine smoking, and the crew have put a rag over it.", "hovercraft", "bad"),
        ("", "The wasps have left Eva's house, and none has been seen for weeks.", "Eva", "good"),
        ("The hovercraft lands at the slipway.", "A storm has wrecked the slipway.", "hovercraft", "bad"),
        ("", "The ban on the seaplane is only for sightseers, so we may use it.", "seaplane", "good"),
    ],
)
GRADE = Question(
    "Is a sentence news or background? Reply with one word. news: someone has just found, checked or announced how"
    " things are now. background: a lasting trait, a habit, a reputation, a rumour or the past.",
    "Sentence: {}",
    {"news": "much_", "background": ""},
    [
        ("The tunnel is the usual way, and is quick.", "background"),
        ("There was talk of a leak, but engineers found the tunnel dry today.", "news"),
        ("The seaplane was recently refitted, and is listed as safe and reliable.", "background"),
        ("The hovercraft's engine is smoking, and no spare has come.", "news"),
        ("The tunnel is old, and some recent reports doubt that it could stand a storm.", "background"),
        ("Zed has passed his last examination.", "news"),
        ("Ana rang the seaplane's owner today.", "background"),
        ("The hovercraft lacks a cabin, and is sometimes held up by wind.", "background"),
        ("A gauge shows that the water in the tunnel is rising.", "news"),
    ],
)
OUT = Question(
    "A fact counts against an option. Is the option now out (closed, gone, forbidden, unreachable, out of action, or"
    " unsafe by a fresh warning), or does it only have an old weakness (a lack, a price, a habit, a doubt or a rumour)?"
    " Reply with out or old weakness.",
    "Earlier: {}\nFact: {}\nBy this, {} is or has:",
    {_WEAK: "", "out.*|closed|gone|forbidden|unreachable|unsafe": "ruled_out"},
    [
        ("", "Inspectors warn that the hovercraft's engine could catch fire at any moment.", "hovercraft", "out"),
        ("", "The road to the tunnel has caved in, so that no van can get there.", "tunnel", "out"),
        ("", "Zed charges more, and there are doubts about his patience.", "Zed", _WEAK),
        ("", "The police have grounded the seaplane until Friday.", "seaplane", "out"),
        ("", "The only way to the tunnel is over the old bridge.", "tunnel", _WEAK),
        ("", "Eva has promised that term to another family.", "Eva", "out"),
        ("", "Eva is asking $1,200.", "Eva", _WEAK),
        ("", "The hovercraft has no cabin, and some ask whether it could stand a storm.", "hovercraft", _WEAK),
        ("The hovercraft lands at the slipway.", "A storm has wrecked the slipway.", "hovercraft", "out"),
        ("", "Surveyors have found a flaw in the tunnel's roof, with a risk that it falls.", "tunnel", "out"),
        ("", "The tunnel is the farthest, takes longer and sometimes floods.", "tunnel", _WEAK),
        ("", "Zed has lost his voice.", "Zed", "out"),
        ("", "There is no stool with the Pleyel.", "Pleyel", _WEAK),
        ("", "The tunnel had drips in the past, and sensors now show poisonous fumes in it.", "tunnel", "out"),
        ("", "A pilot saw some weed on the seaplane's lake last week, which may slow it.", "seaplane", _WEAK),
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
        r"limit: ([^,]+), (\S*\d\S*)": "requires",
        "limit.*|.*at_(?:least|most).*": "limit",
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
BOUND = Question(
    "A sentence gives a limit. Must an option stay below the figure, or reach it? Reply with stay below or reach.",
    "Sentence: {}\nFigure: {}",
    {"stay below": "at_most", "reach": "at_least"},
    [
        ("Our purse holds $50.", "$50", "stay below"),
        ("It has to seat 40.", "40", "reach"),
        ("The tour starts in 6 days.", "6", "stay below"),
        ("We need a range of 300 km.", "300", "reach"),
        ("The grant comes to $8,000.", "$8,000", "stay below"),
    ],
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
    {"story|task|question|urgency|all alike|trifle": "setting", _TELLS: ""},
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
        (_ISLAND, "Kim has been reading the harbour's records.", "trifle"),
        (_ISLAND, "The ferry that we had booked has broken down.", "story"),
        (_WINDOW, "You must name exactly one pupil.", "task"),
        (_ISLAND, "The gift shop opens at noon.", "trifle"),
        (_TUTOR, "Time is short, as term starts soon.", "urgency"),
        (_ISLAND, "The old bridge is on fire.", _TELLS),
        (_KEYS, "It was dark in all three places, and nobody is sure what happened.", "all alike"),
        (_CARPETS, "Lee saw no holes.", _TELLS),
        (_TUTOR, "He adds that the new curtains are blue, and that he will write again.", "trifle"),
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
        ("Zed is asking $40.", "Zed", "cost", "$40"),
        ("The Erard was built in 1910.", "Erard", "cost", "unsaid"),
        ("The seaplane seats 12.", "seaplane", "people", "12"),
        ("The tunnel was shut at 8am, and had been leaking for 3 days.", "tunnel", "time", "unsaid"),
        ("The hovercraft gets there in 40 minutes.", "hovercraft", "time", "40 minutes"),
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
    "There is a problem, and then some news. Does the news deal with this very problem (mend it, lift it, get round it"
    " or show it to be a mistake), or is it about something else? Reply with solved or something else.",
    "Problem: {}\nNews: {}",
    {"solved": "solved", _ELSE: ""},
    [
        ("The tunnel is shut by a leak.", "The tunnel has new lights and is the shortest way.", _ELSE),
        ("The tunnel is shut by a leak.", "Workers have plugged the leak.", "solved"),
        ("The police have grounded the seaplane.", "The surveyor has taken back her warning about the pier.", _ELSE),
        ("Zed may not teach until he has a permit.", "Zed got his permit today.", "solved"),
        ("The hovercraft can land only at the slipway.", "A storm has wrecked the slipway.", _ELSE),
        ("The tunnel has been shut to traffic.", "The order is only for lorries, so our van may pass.", "solved"),
        ("Kim found rats in the seaplane's hold.", "The seaplane is ready, and its radio has been tested.", _ELSE),
        ("A survey says the slipway is unsafe.", "The surveyor admits that she looked at the wrong one.", "solved"),
        ("The road to the hovercraft is closed.", "The hovercraft has been inspected, and is safe and ready.", _ELSE),
    ],
)
