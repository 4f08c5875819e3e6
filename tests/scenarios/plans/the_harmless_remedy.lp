% Of two free remedies, the one that does no harm is bought.
option(punt; skiff). expert(ola, safety).
evidence(roomy, punt, safety, 6). evidence(light, skiff, safety, 3).
risk(leak, punt, safety, 5). mitigation(armour, leak). evidence(armour, punt, safety, -4). mitigation(tar, leak).
briefed(ola, (roomy; light; leak; armour; tar)).

expect(chosen(punt); bought(tar); remark(punt, _any, takes(tar, leak))).
expect_not(bought(armour)).
