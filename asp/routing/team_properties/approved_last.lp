% Only a draft that the critic has just approved is concluded on.
% Reads:   next/1, signalled/1
% Derives: violation/1

%! The run concludes although the last turn was no approval.
violation(unapproved) :- next(conclude), not signalled(says("APPROVE")).
