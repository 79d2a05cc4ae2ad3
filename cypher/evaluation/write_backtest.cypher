// Keeps $backtest, which is JSON text, as the last backtest of $company.
MATCH (company:Company {key: $company})
SET company.backtest = $backtest
