"""Prints the names that the ABI promises, one to a line, for tests/embedding/abi.sh."""

from record import OPTIONS, TABLES, real_columns


def names():
    for option in OPTIONS:
        yield "option", option["name"]
        for choice in option["range"].split() if option["type"] == "choice" else []:
            yield "choice", option["name"], choice
    for table in TABLES:
        key = table["call"], table["table"]
        yield "table", *key
        for column in set(real_columns()[key]) & set((table["columns"] or "").split()):
            yield "column", *key, column


for name in names():
    print(*name)
