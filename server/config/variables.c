#include "server/config/variables.h"

#include <string.h>
#include <uv.h>

#include "shared/base/text.h"

static const char PREFIX[] = "HOPRACE_";

/* In any letter case, and whatever an env file's BOM or indent has put before it. */
static bool looks_like_our_password(const char *variable) {
    static const char *const signs[] = {"-pass", "passw", "pasw", "pwd", "psw", "-pw", "secret", NULL};
    SettingKey key = setting_key(variable + strspn(variable, " \t\xEF\xBB\xBF"));
    if (!text_starts_with(key.text, "hoprace")) return false;
    for (const char *const *sign = signs; *sign; sign++)
        if (strstr(key.text, *sign)) return true;
    return false;
}

/* Two edits turn one short word into any other, as HOST into PORT, so there they must be a swap. */
static bool is_slip_for(const char *typed, const char *name) {
    size_t length = strlen(typed);
    int distance = text_distance(typed, name);
    if (length < 4 || distance > 2) return false;
    return distance == 1 || length > 5 || (length == strlen(name) && strspn(typed, name) == length);
}

/* Kubernetes and Docker's links describe a service called hoprace as HOPRACE_PORT=udp://10.0.0.5:7460. */
static bool is_service_link(const Flag *flag, const char *value) {
    return strcmp(flag->name, "port") == 0 &&
           (text_starts_with(value, "udp://") || text_starts_with(value, "tcp://"));
}

/* Env files leave their quotes and line ends in a value. Spaces may be part of a password. */
static bool set_value(ServerSettings *settings, const Flag *flag, char *value, Error *error) {
    bool secret = setting_is_password(flag);
    value = text_unquote(flag->offset == offsetof(ServerSettings, password) ? text_trim_any(value, "\r\n")
                                                                            : text_trim(value));
    if (*value) return setting_set(flag, settings, value, error);
    return !secret || fail(error, "it holds only quotes or a line end; for an open server, unset it");
}

static bool read_variable(ServerSettings *settings, const uv_env_item_t *variable, Error *error) {
    if (!*variable->value) return true;
    bool ours = text_starts_with(variable->name, PREFIX);
    SettingKey key = setting_key(ours ? variable->name + strlen(PREFIX) : "");
    const Flag *flag = flags_find(SETTING_FLAGS, key.text), *likely = flags_suggest(SETTING_FLAGS, key.text);
    if (flag && !is_service_link(flag, variable->value))
        return set_value(settings, flag, variable->value, error) ||
               fail(error, "%s: %s", variable->name, error->text);
    if (!flag && likely && is_slip_for(key.text, likely->name)) {
        VariableName meant = setting_variable(likely);
        return fail(error, "unknown variable %s; did you mean %s?", variable->name, meant.text);
    }
    if (looks_like_our_password(variable->name))
        return fail(error,
                    "unknown variable '%s' looks like a password; use HOPRACE_PASSWORD or "
                    "HOPRACE_PASSWORD_FILE, or unset it",
                    variable->name);
    if (ours) buffer_printf(&settings->ignored, "%s%s", settings->ignored.size ? " " : "", variable->name);
    return true;
}

bool variables_read(ServerSettings *settings, Error *error) {
    uv_env_item_t *variables = NULL;
    int count = 0;
    uv_os_environ(&variables, &count);
    bool read = true;
    for (int i = 0; read && i < count; i++) read = read_variable(settings, &variables[i], error);
    uv_os_free_environ(variables, count);
    return read;
}
