hoprace_library(store backup.c bans.c boards.c database.c migrations.c race_record.c races.c saver.c sql.c
    store.c trimming.c
    USES protocol os
    PACKAGES sqlite3)
hoprace_embed(store schema.sql)
