//! Lists that name adults beside the pupils.

use super::{notes, pupils};

#[test]
fn a_column_that_says_pupil_outranks_other_peoples_names() {
    for (file, passed_over) in [
        ("Name,Relationship,Child\nMary Smith,Mother,Jon Smith\nOmar Khan,Father,Aisha Khan", "A"),
        ("First Name,Last Name,Student\nMary,Smith,Jon Smith\nOmar,Khan,Aisha Khan", "A"),
        ("Student,Name,Phone\nJon Smith,Mary Smith,0711\nAisha Khan,Omar Khan,0722", "B"),
    ] {
        assert_eq!(pupils(file), "Jon Smith|Aisha Khan");
        let notes = notes(file);
        assert!(
            notes.starts_with(&format!("column {passed_over} ")) && !notes.contains("Phone"),
            "{notes}"
        );
    }
    assert_eq!(pupils("姓名,与学生关系,学生\n张建国,父亲,张伟\n赵丽,母亲,王芳"), "张伟|王芳");
    assert_eq!(pupils("Name,Student\nJon Smith,Yes\nAisha Khan,No"), "Jon Smith|Aisha Khan");
}

#[test]
fn the_columns_under_a_teacher_are_not_a_second_list() {
    let names = "First name,Last name,First name,Last name";
    for groups in ["Student,,Teacher,", "Young person,,Adult,", "学生,,班主任,"] {
        let file = format!("{groups}\n{names}\nJon,Smith,Ann,Lee\nAisha,Khan,Ann,Lee");
        assert_eq!(pupils(file), "Jon Smith|Aisha Khan");
    }
    assert_eq!(pupils("班主任,王老师\n学号,姓名\n01,张伟\n02,王芳"), "01 张伟|02 王芳");
}

#[test]
fn every_labelled_line_is_read_but_the_teachers() {
    assert_eq!(pupils("男生：张伟、刘洋\n女生：王芳、李娜"), "张伟|刘洋|王芳|李娜");
    let file =
        "Teachers: Ann Lee, Bo Chen\nGroup 1: Jon Smith, Aisha Khan\nGroup 2: Cy Diaz, Di Ross";
    assert_eq!(pupils(file), "Jon Smith|Aisha Khan|Cy Diaz|Di Ross");
}

#[test]
fn a_role_that_is_not_a_pupils_is_passed_over_or_pointed_out() {
    assert_eq!(pupils("Full Name,User Type\nAnn Lee,Owner\nJon Smith,Member"), "Jon Smith");
    assert_eq!(
        pupils("Name\nJon Smith\nMr Jones (teacher)\nClass mean\nMary Smith (mother)"),
        "Jon Smith"
    );
    let file = "Name,Role\nJon Smith,Student\nAnn Lee,Monitor\nAisha Khan,Student";
    assert!(pupils(file).contains("Ann Lee") && notes(file).contains("Monitor"));
    assert!(
        notes("Name,Parent name\nJon Smith,Mary Smith\nJon Smith,Al Smith")
            .contains("the same name")
    );
}
