"""What an audit of a team policy, or a comparison of two, is about."""

from __future__ import annotations

from dataclasses import dataclass

from ...policy.policy import Policy
from ...policy.properties import Property


@dataclass(frozen=True)
class AuditSpec:
    """If there are `properties`, the first is `one_action`."""

    policies: tuple[Policy, ...]
    properties: tuple[Property, ...] = ()
    assumptions: tuple[Property, ...] = ()
