/* Brings a database from schema.sql up to date. A migration only adds tables, indexes and columns with
 * defaults, so that servers of older releases can go on sharing the file. */
#pragma once

#include "server/store/database.h"

/* SQL scripts, numbered from 1 and ended by NULL. A released one never changes. */
extern const char *const MIGRATIONS[];

/* Runs those that the database has not had, in the caller's transaction. */
void migrations_apply(Sql *sql, const char *const migrations[]);
/* The same for a database that holds records: all or none, after a copy to records-before-N.sqlite. */
bool database_migrate(Database *database, const char *const migrations[], Error *error);
