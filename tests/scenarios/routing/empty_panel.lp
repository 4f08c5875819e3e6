% With nobody to hear there is nothing to wait for.
expect(next(conclude)).
expect(reason(settled)).
