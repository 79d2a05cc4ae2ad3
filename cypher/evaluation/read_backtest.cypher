// The last backtest of $company as JSON text; no row if there has been none.
MATCH (company:Company {key: $company})
WHERE company.backtest IS NOT NULL
RETURN company.backtest AS backtest
