import type { Messages } from "../catalogue.ts";

export const drafts: Messages["drafts"] = {
  templates: {
    subject: "¿Cómo va todo? ({course})",
    greeting: "Hola, {first_name}:",
    signature: "Un cordial saludo,",

    "never-seen":
      "Me parece que todavía no has podido entrar en nuestro curso de Moodle. {missing} Si tienes problemas para " +
      "acceder o has cambiado de planes, avísame. Puedo indicarte por dónde empezar.",
    silent:
      "No te veo por nuestro curso de Moodle desde el {last_seen} y quería saber si todo va bien. {missing} " +
      "Si ha surgido algún problema, dímelo y vemos cómo seguir.",
    "not-handed-in":
      "Te escribo para saber si todo va bien. {missing} Si has tenido algún contratiempo o has entregado tu trabajo " +
      "por otra vía, dímelo y vemos qué opciones tienes.",
    "draft-only":
      "{missing} Si tu trabajo ya está listo, ábrelo y haz clic en «Enviar tarea», por favor. Si Moodle ya no te lo " +
      "permite o tienes alguna dificultad, avísame.",
    absent:
      "Últimamente no te he visto en clase y quería saber si todo va bien. {missing} Si hay algo que te dificulte " +
      "asistir, dímelo y buscamos una solución.",
    "missed-quizzes":
      "Te escribo para saber si todo va bien. {missing} Si has tenido algún contratiempo, dímelo y vemos qué " +
      "opciones tienes.",
    "low-scores":
      "Parece que las últimas actividades te han resultado difíciles. ¿Te ayudaría que repasáramos alguna parte? " +
      "Dime en qué temas tienes más dudas.",
    "reading-low-scores":
      "Veo que estás dedicando tiempo a los materiales del curso, aunque parece que eso aún no se refleja en las " +
      "notas. Quizá te ayude más cambiar la forma de estudiar que dedicar más horas. ¿Te parece que repasemos " +
      "algunas preguntas?",
    "falling-scores":
      "Hace un tiempo tus notas eran más altas, y parece que las últimas actividades te han costado más. ¿Ha " +
      "cambiado algo, o hay algún tema que podamos repasar?",
    "qiii-run":
      "Parece que los últimos cuestionarios te han resultado difíciles. Todos se basan en los materiales de Moodle, " +
      "y con gusto te indico las partes más importantes. ¿Te parece que hablemos un momento?",
    "below-pass":
      "No has alcanzado la nota necesaria para aprobar {work}. ¿Te parece que revisemos tu trabajo y veamos qué te " +
      "ayudaría más a mejorar?",
    "often-late":
      "Recibí {work} fuera de plazo y quería saber cómo te va con la carga de trabajo. Si hay algo que te lo esté " +
      "complicando, dímelo y vemos cómo organizarlo.",
    "rarely-in":
      "En las últimas semanas te he visto poco por nuestro curso de Moodle y quería saber cómo te va. Si tienes " +
      "alguna dificultad, dímelo y vemos a qué conviene dar prioridad.",

    "follow-up":
      "Me puse en contacto contigo el {contacted} y quería saber cómo van las cosas ahora. {missing} Te agradecería " +
      "una respuesta, aunque sea breve, y con gusto busco un momento para hablar.",
    "after-term":
      "Ahora que ha terminado el curso, quería saber si todo va bien. {missing} Si has tenido algún contratiempo o " +
      "quieres hablar de tu situación y de las opciones que tienes, avísame.",
    "after-term-follow-up":
      "Me puse en contacto contigo el {contacted} y te escribo de nuevo ahora que ha terminado el curso. {missing} " +
      "Si quieres hablar de tu situación y de las opciones que tienes, avísame.",

    "missing-assignments": "De las tareas recientes, me falta recibir {work}.",
    "missing-drafts": "Según Moodle, tienes {work} en borrador, sin enviar.",
    "missing-quizzes": "Me falta tu resultado en {work}.",
  },
  title: "«{title}»",
  guide: {
    opening: [
      "Los borradores, con sus propias palabras. Cambie el texto bajo cualquier encabezado entre corchetes y guarde como texto sin formato (UTF-8).",
      "Un borrador consta de [greeting], un mensaje y [signature]. Si borra una parte, se usa el texto de classheat.",
      "Las líneas que empiezan por # se omiten. En todas las partes puede usar {first_name}, {name} y {course}.",
    ],
    signature: "Añada su nombre.",
    reasons: "Un mensaje para cada motivo. {missing} nombra los trabajos que faltan, si los hay.",
    moments: "Estos sustituyen al mensaje del motivo si ya ha contactado con esa persona o si el curso ha terminado.",
    missing: "Las frases que forman {missing}.",
    also: "También puede usar:",
  },
};
