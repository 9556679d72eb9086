"""Says why a solution fails: hints, and the models of mistakes behind them."""
