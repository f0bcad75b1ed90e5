formats: {might: signed}
