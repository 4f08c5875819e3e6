% The rules that every scenario is solved with. Each part builds on those above it.

% Who has seen and heard what, and so believes what: in a story and in a discussion alike.
#include "library/beliefs/actions.lp".
#include "library/beliefs/belief.lp".
#include "library/beliefs/deeds.lp".
#include "library/beliefs/diagnosis.lp".
#include "library/beliefs/eras.lp".
#include "library/beliefs/events.lp".
#include "library/beliefs/evidence.lp".
#include "library/beliefs/gates.lp".
#include "library/beliefs/history.lp".
#include "library/beliefs/looks.lp".
#include "library/beliefs/perception.lp".
#include "library/beliefs/profiles.lp".
#include "library/beliefs/provenance.lp".
#include "library/beliefs/questions.lp".
#include "library/beliefs/uptake.lp".
#include "library/beliefs/views.lp".
#include "library/beliefs/witnesses.lp".
#include "library/beliefs/world.lp".

% A scenario's facts, and then the log, in the words that the other parts use.
#include "library/case/items.lp".
#include "library/case/panel.lp".
#include "library/case/sources.lp".
#include "library/case/witnesses.lp".
#include "library/record/assertions.lp".
#include "library/record/assumed.lp".
#include "library/record/claims.lp".
#include "library/record/news.lp".
#include "library/record/positions.lp".
#include "library/record/predictions.lp".
#include "library/record/questions.lp".
#include "library/record/recollections.lp".
#include "library/record/testimony.lp".
#include "library/record/turns.lp".

% Which claims conflict, and which stand.
#include "library/standing/arguments.lp".
#include "library/standing/conflicts.lp".
#include "library/standing/foresight.lp".
#include "library/standing/grounded.lp".
#include "library/standing/lines.lp".

% What any view makes of the options: credence, risks, requirements, costs and worth.
#include "library/views/bars.lp".
#include "library/views/best_kit.lp".
#include "library/views/costs.lp".
#include "library/views/credence.lp".
#include "library/views/kits.lp".
#include "library/views/limits.lp".
#include "library/views/minds.lp".
#include "library/views/requirements.lp".
#include "library/views/temperament.lp".
#include "library/views/troubles.lp".
#include "library/views/worth.lp".

% Whether the choice is the same however the doubts turn out.
#include "library/doubts/gaps.lp".
#include "library/doubts/kinds.lp".
#include "library/doubts/margin.lp".
#include "library/doubts/outcomes.lp".
#include "library/doubts/readings.lp".
#include "library/doubts/settling.lp".
#include "library/doubts/warnings.lp".

% What each role says. The Integrator also decides.
#include "library/experts/acceptance.lp".
#include "library/experts/answering.lp".
#include "library/experts/bearing.lp".
#include "library/experts/concluding.lp".
#include "library/experts/declining.lp".
#include "library/experts/holdings.lp".
#include "library/experts/inference.lp".
#include "library/experts/mind_reading.lp".
#include "library/experts/opinion.lp".
#include "library/experts/own_moves.lp".
#include "library/experts/peers.lp".
#include "library/experts/pertinence.lp".
#include "library/experts/points.lp".
#include "library/experts/reasons.lp".
#include "library/experts/salience.lp".
#include "library/experts/urges.lp".
#include "library/experts/witnessing.lp".
#include "library/critic/assumption.lp".
#include "library/critic/circular.lp".
#include "library/critic/contradiction.lp".
#include "library/critic/loops.lp".
#include "library/critic/one_sided.lp".
#include "library/critic/overlooked.lp".
#include "library/critic/overtaken.lp".
#include "library/critic/participation.lp".
#include "library/critic/prediction.lp".
#include "library/critic/repetition.lp".
#include "library/critic/reversal.lp".
#include "library/critic/review.lp".
#include "library/critic/risk.lp".
#include "library/critic/stale.lp".
#include "library/critic/unanswered.lp".
#include "library/critic/unexamined.lp".
#include "library/critic/unseen.lp".
#include "library/critic/unsupported.lp".
#include "library/integrator/circling.lp".
#include "library/integrator/clashes.lp".
#include "library/integrator/decision.lp".
#include "library/integrator/front.lp".
#include "library/integrator/gaps.lp".
#include "library/integrator/memory.lp".
#include "library/integrator/metrics.lp".
#include "library/integrator/plans.lp".
#include "library/integrator/preferences.lp".
#include "library/integrator/remarks.lp".
#include "library/integrator/roadmap.lp".
#include "library/integrator/shortcut.lp".
#include "library/integrator/shortcut_kits.lp".
#include "library/integrator/summary.lp".
#include "library/integrator/synthesis.lp".

% A meeting in which one expert decides, or the floor is scarce.
#include "library/meeting/choice.lp".
#include "library/meeting/decider.lp".
#include "library/meeting/floor.lp".
#include "library/meeting/peers.lp".
#include "library/meeting/pictures.lp".
#include "library/meeting/reasons.lp".

% What a routing policy reads.
#include "library/situation/issues.lp".
#include "library/situation/progress.lp".

% Each move's shape, place in a turn and sentence.
#include "library/moves/claims.lp".
#include "library/moves/officers.lp".
#include "library/moves/speech.lp".
#include "library/moves/stands.lp".
