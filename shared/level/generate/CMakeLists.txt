hoprace_library(generate course.c generate.c pen.c sections.c tower.c USES level)
