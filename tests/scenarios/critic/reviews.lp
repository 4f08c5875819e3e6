% A policy that always calls the Critic.
next(review).
