version: 1
smoke_cases: []
