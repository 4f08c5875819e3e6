% What agents want, can do and will do, and what they expect of each other.

%! input has_goal(View, Goal)
%! The agent has Goal. A nested View states an estimate: has_goal((a,b), g) is what a takes b's goal to be.
#defined has_goal/2.

%! input has_capability(View, Action)
%! The agent can take Action, and only the actions so listed. A nested View states an estimate.
#defined has_capability/2.

%! input has_policy(View, Policy)
%! The agent acts by the rules named Policy. A nested View states an estimate.
#defined has_policy/2.

%! input knows_profile(A: agent, B: agent)
%! A knows B's goals, capabilities, policies and accepted evidence, and who else knows them.
#defined knows_profile/2.

%! input action_gate(Action, Condition: approved|observed)
%! Action needs approved(A,Thing), observed(A,F) or observed(A,F,Value) to be true, whatever anyone says.
#defined action_gate/2.

%! report view_of(View, A)
%! For policies: View is A's own, or someone's picture of it.
#defined view_of/2.

%! report pursues(View, Goal)
%! For policies: in View, its agent has Goal.
#defined pursues/2.

%! report acts_by(View, Policy)
%! For policies: in View, its agent has Policy.
#defined acts_by/2.

%! rule intends(View, Action)
%! In View, its agent's policy calls for Action.
#defined intends/2.

%! report will_do(View, Action)
%! The agent takes Action. In a nested View this is a prediction.
#defined will_do/2.

%! report held_back(View, Action, Reason)
%! In View, Action is intended and not taken. Reason is incapable or gate(Condition).
#defined held_back/3.

%! report wrong_prediction(View, Action)
%! View is a pair (A,B), and A is wrong about whether B will take Action.
#defined wrong_prediction/2.

%! report wrong_estimate(View, Aspect)
%! The nested View is wrong about its agent's goal, capability, policy or evidence(F).
#defined wrong_estimate/2.

%! report no_estimate(View, Aspect)
%! The nested View knows nothing of that Aspect of its agent.
#defined no_estimate/2.

%! input brings_about(Action, Event)
%! When an agent does Action at a step that has act(A), Event is the event at that step.
#defined brings_about/2.

%! report did(A, Action, T)
%! Step T has act(A), and Action is what A would do on its beliefs before T.
#defined did/3.
