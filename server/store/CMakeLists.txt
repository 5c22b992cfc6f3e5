hoprace_library(store bans.c boards.c database.c race_record.c races.c sql.c store.c
    USES protocol os
    PACKAGES sqlite3)
hoprace_embed(store schema.sql)
