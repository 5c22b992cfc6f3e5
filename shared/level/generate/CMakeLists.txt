hoprace_library(generate course.c forked_course.c forked_tower.c generate.c pen.c sections.c sketches.c stretches.c tower.c
    USES level)
